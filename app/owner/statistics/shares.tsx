import { Trans } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside } from '#ui/card.tsx'
import { stack } from '#ui/layout.ts'

const FIRST_SHOWN = 5

/** A ranking, with a bar for each entry's share of the whole. */
export function Shares({ shares }: { shares: { name: string; count: number }[] }): ReactNode {
  const { number } = useFormats()
  const [showsAll, setShowsAll] = useState(false)
  const total = shares.reduce((sum, { count }) => sum + count, 0)
  if (total === 0) return <p className={aside}>-</p>
  return (
    <>
      <ul className={cx(stack({ gap: 3 }), css({ fontSize: 'sm' }))}>
        {shares.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ name, count }, place) => (
          <li key={place}>
            <p className={css({ display: 'flex', justifyContent: 'space-between', gap: '3' })}>
              <span className={css({ overflowWrap: 'anywhere' })}>{name}</span>
              <span className={css({ textStyle: 'price' })}>{number(count)}</span>
            </p>
            <svg
              aria-hidden
              className={css({
                width: 'full',
                height: '1.5',
                borderRadius: 'full',
                background: 'sunken',
                fill: 'brand',
              })}
            >
              <rect width={`${(100 * count) / total}%`} height="100%" rx={3} />
            </svg>
          </li>
        ))}
      </ul>
      {shares.length > FIRST_SHOWN && (
        <Button size="sm" look="ghost" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? <Trans>Show fewer</Trans> : <Trans>Show all</Trans>}
        </Button>
      )}
    </>
  )
}
