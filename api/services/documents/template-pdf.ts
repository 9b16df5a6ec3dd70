import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { CupProduct } from '#domain/catalog.ts'
import { printAreaOf } from '#domain/cup-dimensions.ts'
import { drawBlocks, drawHeading } from './blocks.ts'
import { COLORS, MARGIN, type Pdf, POINTS_PER_MM, renderPdf, styled } from './pdf.ts'
import { type FlatBand, unwrap } from './unwrap.ts'
import { formatsOf } from './wording.ts'

const A4: [number, number] = [297, 210]
const A3: [number, number] = [420, 297]
/** What the margins, the heading and the notes need around the drawing, in millimetres. */
const SURROUND = { width: 30, height: 100 }
const ARC_STEPS = 180

/** The smallest sheet that holds the drawing at full size. */
function sheetFor(band: FlatBand): [number, number] {
  const needed: [number, number] = [Math.max(A4[0], band.width + SURROUND.width), band.height + SURROUND.height]
  const [width, height] = [A4, A3].find(([x, y]) => needed[0] <= x && needed[1] <= y) ?? needed
  return [width * POINTS_PER_MM, height * POINTS_PER_MM]
}

function drawBand(pdf: Pdf, band: FlatBand, i18n: I18n): void {
  const [left, top] = [pdf.page.width / 2, pdf.y + 12]
  const at = (round: number, down: number): [number, number] => {
    const [x, y] = band.at(round, down)
    return [left + x * POINTS_PER_MM, top + y * POINTS_PER_MM]
  }
  const arc = (down: number): [number, number][] =>
    Array.from({ length: ARC_STEPS + 1 }, (_, step) => at(step / ARC_STEPS, down))

  pdf
    .polygon(...arc(0), ...arc(1).reverse())
    .lineWidth(0.75)
    .fillAndStroke(COLORS.tint, COLORS.brand)
  pdf.lineWidth(0.4).dash(4, { space: 3 })
  for (const round of [0.25, 0.5, 0.75]) pdf.moveTo(...at(round, 0)).lineTo(...at(round, 1))
  for (const [step, point] of arc(0.5).entries()) step === 0 ? pdf.moveTo(...point) : pdf.lineTo(...point)
  pdf.stroke(COLORS.muted).undash()
  for (const [round, label] of [
    [0.25, msg`Front side`],
    [0.75, msg`Back side`],
  ] as const) {
    const [x, y] = at(round, 0)
    styled(pdf, 'label').text(i18n._(label).toUpperCase(), x - 60, y - 20, { width: 120, align: 'center' })
  }
  pdf.y = top + band.height * POINTS_PER_MM + 18
}

function drawRuler(pdf: Pdf, i18n: I18n): void {
  const y = pdf.y + 6
  pdf.moveTo(MARGIN, y).lineTo(MARGIN + 100 * POINTS_PER_MM, y)
  for (let mm = 0; mm <= 100; mm += 10) {
    pdf.moveTo(MARGIN + mm * POINTS_PER_MM, y).lineTo(MARGIN + mm * POINTS_PER_MM, y - (mm % 50 ? 4 : 8))
  }
  pdf.lineWidth(0.75).stroke(COLORS.text)
  const advice = i18n._(msg`Print at 100%, without fitting to the page. This ruler must measure 100 mm.`)
  styled(pdf, 'small').text(advice, MARGIN + 104 * POINTS_PER_MM, y - 8)
  pdf.y = y + 14
}

/** The model's print area, unwrapped and true to scale. The same model and language give the same bytes. */
export function renderTemplate({ model, cup }: CupProduct, i18n: I18n): Promise<Buffer> {
  const area = printAreaOf(cup.dimensions)
  const band = unwrap(area)
  const mm = (length: number): string => formatsOf(i18n).number(Math.round(length * 10) / 10)
  const [top, bottom, height] = [mm(Math.PI * area.topDiameterMm), mm(Math.PI * area.bottomDiameterMm), mm(band.slant)]
  const { measured } = cup.dimensions
  const title = i18n._(msg`Design template ${model}`)
  return renderPdf({ title, i18n, date: new Date(0), size: sheetFor(band) }, (pdf) => {
    drawHeading(pdf, title, i18n._(measured ? msg`Scale 1:1, measured dimensions` : msg`Scale 1:1, nominal dimensions`))
    drawBand(pdf, band, i18n)
    drawRuler(pdf, i18n)
    drawBlocks(pdf, [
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
    ])
  })
}
