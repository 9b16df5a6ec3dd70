import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import { printAreaOf } from '#domain/catalog/cup-dimensions.ts'
import { POINTS_PER_MM, sideBySide } from '#domain/paper/paper.ts'
import type { Part } from './paper.ts'
import { renderPdf } from './render-pdf.ts'
import { type FlatBand, unwrap } from './unwrap.ts'
import { formatsOf } from './wording.ts'

const A4: [number, number] = [297, 210]
const A3: [number, number] = [420, 297]
/** What the margins, the heading and the notes need around the drawing, in millimetres. */
const SURROUND = { width: 30, height: 100 }

/** The smallest sheet that holds the drawing at full size. */
function sheetFor(band: FlatBand): [number, number] {
  const needed: [number, number] = [Math.max(A4[0], band.width + SURROUND.width), band.height + SURROUND.height]
  const [width, height] = [A4, A3].find(([x, y]) => needed[0] <= x && needed[1] <= y) ?? needed
  return [width * POINTS_PER_MM, height * POINTS_PER_MM]
}

/** The model's print area, unwrapped and true to scale. The same model and language give the same bytes. */
export function renderTemplate({ model, cup }: CupProduct, i18n: I18n): Promise<Buffer> {
  const area = printAreaOf(cup.dimensions)
  const band = unwrap(area)
  const mm = (length: number): string => formatsOf(i18n).number(Math.round(length * 10) / 10)
  const [top, bottom, height] = [mm(Math.PI * area.topDiameterMm), mm(Math.PI * area.bottomDiameterMm), mm(band.slant)]
  const { measured } = cup.dimensions
  const title = i18n._(msg`Design template ${model}`)
  const subtitle = i18n._(measured ? msg`Scale 1:1, measured dimensions` : msg`Scale 1:1, nominal dimensions`)
  const parts: Part[] = [
    { kind: 'heading', title, subtitle },
    { kind: 'band', area, front: i18n._(msg`Front side`), back: i18n._(msg`Back side`) },
    { kind: 'ruler', advice: i18n._(msg`Print at 100%, without fitting to the page. This ruler must measure 100 mm.`) },
    sideBySide(
      {
        label: i18n._(msg`Print area`),
        lines: [
          i18n._(
            msg`Top edge ${top} mm, bottom edge ${bottom} mm, height ${height} mm. The two short edges meet on the cup.`,
          ),
        ],
      },
      {
        label: i18n._(msg`Your artwork`),
        lines: [
          i18n._(msg`Keep it inside the outline, in one colour. What follows the curve will stand level on the cup.`),
        ],
      },
      {
        label: i18n._(msg`Nominal dimensions`),
        lines: measured
          ? []
          : [
              i18n._(
                msg`They are derived from the cup's volume, not measured. The mock-up that you approve is what counts.`,
              ),
            ],
      },
    ),
  ]
  return renderPdf({ title, date: new Date(0), size: sheetFor(band), parts }, i18n)
}
