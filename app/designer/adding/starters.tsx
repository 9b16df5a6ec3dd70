import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { EMBLEMS } from '#domain/design/sample-emblems.ts'
import { SAMPLES, type SampleName } from '#domain/design/samples.ts'
import { css, cx } from '#styled/css'
import { snugTile } from '../styles.ts'

const tiles = css({ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(3.5rem, 1fr))', gap: '1' })
const tile = css({ gap: '1', paddingBlock: '2', alignContent: 'start', _hover: { background: 'brand.soft' } })

/** Samples to make one's own, for a design that has nothing yet. */
export function Starters({ onChoose }: { onChoose(name: SampleName): void }): ReactNode {
  const { t } = useLingui()
  const starters: [SampleName, string][] = [
    ['festival', t`Festival`],
    ['club', t`Club`],
    ['beach', t`Beach`],
    ['party', t`Party`],
    ['wine', t`Wine`],
  ]
  return (
    <fieldset>
      <legend
        className={css({ marginBottom: '2', fontSize: 'sm', fontWeight: 680 })}
      >{t`Or start from a sample`}</legend>
      <div className={tiles}>
        {starters.map(([name, label]) => (
          <button key={name} type="button" onClick={() => onChoose(name)} className={cx(snugTile, tile)}>
            <svg viewBox="-50 -50 100 100" aria-hidden="true" className={css({ width: '11', fill: 'brand' })}>
              <path d={EMBLEMS[SAMPLES[name].emblem]} fillRule="evenodd" />
            </svg>
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  )
}
