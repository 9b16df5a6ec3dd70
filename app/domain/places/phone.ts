import * as v from 'valibot'
import { line } from '../fields.ts'
import { countryCodeOf } from './read-country.ts'

export const SHORTEST_PHONE = 9

/** The forms that Europe's national numbers of fewer than nine digits take. */
const SHORT_NUMBERS: Record<string, [callingCode: number, form: RegExp]> = {
  AD: [376, /^[3-8]\d{5}$/],
  AT: [43, /^0[1-7]\d{6}$/],
  BE: [32, /^[1-9]\d{7}$/],
  BG: [359, /^(0[2-9]\d{6}|[2-9]\d{7})$/],
  CY: [357, /^[29]\d{7}$/],
  DE: [49, /^0[2-9]\d{6}$/],
  DK: [45, /^[2-9]\d{7}$/],
  EE: [372, /^([3-7]\d{6}|[4578]\d{7})$/],
  FI: [358, /^0[1-35689]\d{4,6}$/],
  FO: [298, /^[2-9]\d{5}$/],
  GI: [350, /^[256]\d{7}$/],
  GL: [299, /^[2-9]\d{5}$/],
  HR: [385, /^[1-59]\d{7}$/],
  HU: [36, /^[1-9]\d{7}$/],
  IE: [353, /^(0[24-79]\d{6}|[124-79]\d{7})$/],
  IS: [354, /^[4-8]\d{6}$/],
  LI: [423, /^[2-47]\d{6}$/],
  LT: [370, /^[3-7]\d{7}$/],
  LU: [352, /^[2-9]\d{5,7}$/],
  LV: [371, /^[26]\d{7}$/],
  MC: [377, /^[349]\d{7}$/],
  MT: [356, /^[279]\d{7}$/],
  NO: [47, /^[2-9]\d{7}$/],
  SE: [46, /^0[1-689]\d{6}$/],
  SI: [386, /^[1-7]\d{7}$/],
}

/** A number that is too short by itself gets its country's calling code, if it is whole there. Any other stays. */
export function wholePhone(phone: string, country: string): string {
  if (phone.length >= SHORTEST_PHONE) return phone
  const [callingCode, form] = SHORT_NUMBERS[countryCodeOf(country) ?? ''] ?? []
  const digits = phone.replace(/[\s./()-]/g, '')
  return form?.test(digits) ? `+${callingCode} ${digits.replace(/^0/, '')}` : phone
}

const phoneAndCountry = v.object({ phone: line(), country: line() })

function addCallingCode<Input>(input: Input): Input {
  const typed = v.safeParse(phoneAndCountry, input, { abortPipeEarly: true })
  return typed.success ? { ...input, phone: wholePhone(typed.output.phone, typed.output.country) } : input
}

/** For a schema with `phone` and `country`. The code is added first, so that every fault is still named at once. */
export function withWholePhone<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(v.any(), v.transform(addCallingCode), schema)
}
