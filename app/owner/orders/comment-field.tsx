import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { TextAreaField } from '#ui/field.tsx'

interface Props {
  value: string
  error: string | undefined
  onChange(value: string): void
}

/** Goes into the step's e-mail and the order's history, both of which the buyer sees. */
export function CommentField(props: Props): ReactNode {
  const { t } = useLingui()
  return <TextAreaField label={t`Message to the buyer`} optional rows={3} {...props} />
}
