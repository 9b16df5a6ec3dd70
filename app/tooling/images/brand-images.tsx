import type { ReactElement } from 'react'
import { stillFrameOf } from '#cup/stills.ts'
import { isCup } from '#domain/catalog/catalog.ts'
import { BULL_PATH } from '#domain/site/bull.ts'
import type { Master } from './draw-stills.tsx'

const [GREEN, FLOOR, CREAM, SUN] = ['#0d4a35', '#093626', '#faf6ee', '#f7e3ad']

/** A system that cuts its own shape needs a full square, with the mark inside the central four fifths. */
export function AppIcon({ isMasked }: { isMasked?: boolean }): ReactElement {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" role="img" aria-label="Bullcup">
      <rect x="-50" y="-50" width="100" height="100" rx={isMasked ? 0 : 22} fill={GREEN} />
      <path d={BULL_PATH} transform={`scale(${isMasked ? 0.94 : 1.24})`} fill={CREAM} fillRule="evenodd" />
    </svg>
  )
}

function Backdrop({ sunX }: { sunX: number }): ReactElement {
  return (
    <>
      <rect width="1200" height="630" fill={GREEN} />
      <circle cx={sunX} cy="390" r="340" fill={SUN} />
      <rect y="530" width="1200" height="100" fill={FLOOR} />
      <g fill={CREAM}>
        <path d={BULL_PATH} transform="translate(104 94)scale(1.4)" fillRule="evenodd" />
        <text x="162" y="122" fontSize="90" fontWeight="800" letterSpacing="-3.5">
          Bullcup
        </text>
      </g>
    </>
  )
}

function Standing({
  master: { product, png },
  x,
  height,
}: {
  master: Master
  x: number
  height: number
}): ReactElement {
  const frame = stillFrameOf(product)
  const width = (height * frame.width) / frame.height
  const href = `data:image/png;base64,${png.toString('base64')}`
  return <image {...{ href, width, height }} x={x - width / 2} y={622 - height} />
}

/** A link preview serves all five languages, so its only words are names. */
export function SocialImage({ masters }: { masters: Master[] }): ReactElement {
  const cups = masters.filter(({ product }) => isCup(product))
  return (
    <svg viewBox="0 0 1200 630" aria-hidden="true">
      <Backdrop sunX={850} />
      {cups.map((master, index) => (
        <Standing key={master.product.id} master={master} x={140 + index * (190 + index * 7)} height={460} />
      ))}
    </svg>
  )
}

export function ProductImage({ master }: { master: Master }): ReactElement {
  const { cup, model } = master.product
  return (
    <svg viewBox="0 0 1200 630" aria-hidden="true">
      <Backdrop sunX={820} />
      {cup && (
        <g fontWeight="800">
          <text x="60" y="330" fontSize="64" letterSpacing="-2" fill={SUN}>
            {model}
          </text>
          <text x="54" y="480" fontSize="176" letterSpacing="-8" fill={CREAM}>
            {`${cup.volumeMl / 10} cl`}
          </text>
        </g>
      )}
      <Standing master={master} x={820} height={cup ? 600 : 530} />
    </svg>
  )
}

export function MailLogo(): ReactElement {
  return (
    <svg viewBox="0 0 150 40" aria-hidden="true">
      <rect width="150" height="40" fill={GREEN} />
      <g fill={CREAM}>
        <path d={BULL_PATH} transform="translate(19 19.5)scale(.6)" fillRule="evenodd" />
        <text x="45" y="29" fontSize="28" fontWeight="800" letterSpacing="-1">
          Bullcup
        </text>
      </g>
    </svg>
  )
}
