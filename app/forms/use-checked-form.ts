import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import { type RefObject, useRef, useState } from 'react'
import type * as v from 'valibot'
import { check } from '#domain/fields.ts'
import { fieldMessage } from '#i18n/field-messages.ts'
import { showFaults } from './show-faults.ts'

const FAULTS: Record<string, MessageDescriptor> = {
  too_short: msg`This is too short`,
  out_of_range: msg`This figure is too small or too large`,
  phone_or_email: msg`Enter a phone number or an e-mail address`,
  repeated: msg`This is already in the list`,
  before_start: msg`The last day comes before the first`,
  not_tapered: msg`A cup is narrower at the bottom than at the top`,
  in_the_past: msg`This day is in the past`,
  in_the_future: msg`This day is in the future`,
  long_ago: msg`This day is more than a year before the order`,
  zero: msg`The amount must be more than zero`,
  more_than_paid: msg`This is more than the buyer has paid`,
  needs_vies: msg`This exemption needs a VAT number of another member state, confirmed in VIES`,
  invalid_iban: msg`This IBAN has a typing mistake`,
}

export interface CheckedForm<Output> {
  /** For the element that holds the fields. */
  ref: RefObject<HTMLFormElement | null>
  errorAt(path: string): string | undefined
  /** The checked value. Otherwise shows every fault, goes to the first and gives undefined. */
  submit(): Output | undefined
}

/** Checks a form against the server's own schema: silently until the first submit, then as it is typed. */
export function useCheckedForm<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): CheckedForm<v.InferOutput<Schema>> {
  const { t } = useLingui()
  const ref = useRef<HTMLFormElement>(null)
  const [wasSubmitted, setSubmitted] = useState(false)
  const checked = check(schema, input)

  function errorAt(path: string): string | undefined {
    const code = wasSubmitted && !checked.ok ? checked.fields[path] : undefined
    return code && t(FAULTS[code] ?? fieldMessage(/comment|remark/.test(path) ? 'note' : '', code))
  }
  function submit(): v.InferOutput<Schema> | undefined {
    if (checked.ok) return checked.value
    showFaults(ref.current, () => setSubmitted(true))
    return undefined
  }
  return { ref, errorAt, submit }
}
