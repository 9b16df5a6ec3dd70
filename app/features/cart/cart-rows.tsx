import { memo, type ReactNode } from 'react'
import { isSame } from '#data/storage/merging.ts'
import { LongList } from '#order/long-list.tsx'
import type { PricedCart } from '#order/use-priced-cart.ts'
import { CartRow } from './cart-row.tsx'

type Row = PricedCart['lines'][number]

/** Each change reads the whole cart anew, so rows are compared by what they hold. */
const SteadyRow = memo(CartRow, (was, is) => isSame(was.row, is.row))

interface Props {
  cart: PricedCart
  place: number | undefined
  onRemove(row: Row): void
}

export function CartRows({ cart, place, onRemove }: Props): ReactNode {
  return (
    <LongList startsAt={place}>
      {cart.lines.map((row) => (
        <SteadyRow key={row.id} row={row} onRemove={() => onRemove(row)} />
      ))}
    </LongList>
  )
}
