import type { Reader, Transaction } from './rows.ts'

/** One named row of the `values` table, with its type. */
export interface Value<Shape> {
  read(from: Reader): Promise<Shape | undefined>
  /** Undefined deletes it. */
  write(to: Transaction, value: Shape | undefined): void
}

export function valueNamed<Shape>(name: string): Value<Shape> {
  return {
    read: (from) => from.get('values', name) as Promise<Shape | undefined>,
    write: (to, value) => to.put('values', name, value),
  }
}
