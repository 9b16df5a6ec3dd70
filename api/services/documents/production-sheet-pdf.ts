import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { shopDay } from '#domain/days.ts'
import type { Customer, EventDetails } from '#domain/order.ts'
import type { Progress } from '#domain/order-states.ts'
import type { Paperwork } from '#domain/paperwork.ts'
import { boxesOf } from '#domain/proforma.ts'
import { drawBlocks, drawHeading, drawTable } from './blocks.ts'
import { MARGIN, makeRoom, type Pdf, renderPdf, styled, textWidthOf } from './pdf.ts'
import { addressOf, formatsOf, lineColumns } from './wording.ts'

export interface ProductionContent {
  order: Customer & EventDetails & Progress & Paperwork & { id: string }
  lines: { description: string; boxes: number }[]
  /** The latest mock-up's files. PNG and JPEG are printed, and the others named. */
  pictures: { filename: string; bytes: Buffer | null }[]
  printedAt: Date
}

const PICTURE_HEIGHT = 230

function approvalOf({ state, history }: Progress, i18n: I18n): string {
  const approval = history.findLast(({ step }) => step === 'approved' || step === 'mockup_waived')
  if (!approval || !['approved', 'in_production', 'shipped'].includes(state))
    return i18n._(msg`NOT APPROVED: do not print`)
  const { version } = approval
  const day = formatsOf(i18n).date(shopDay(new Date(approval.at)))
  return i18n._(version ? msg`Version ${version}, approved on ${day}` : msg`Approved without a mock-up on ${day}`)
}

/** Tried in a document that is thrown away: one in which a picture has failed never finishes. */
function isPrintable(pdf: Pdf, bytes: Buffer): boolean {
  try {
    ;new (pdf.constructor as new () => Pdf)().image(bytes)
    return true
  } catch {
    return false
  }
}

function drawPictures(pdf: Pdf, pictures: ProductionContent['pictures'], i18n: I18n): void {
  const width = textWidthOf(pdf)
  for (const { filename, bytes } of pictures) {
    makeRoom(pdf, PICTURE_HEIGHT + 30)
    const top = styled(pdf, 'small').text(filename, MARGIN, pdf.y, { width }).y + 2
    if (bytes && isPrintable(pdf, bytes)) {
      pdf.image(bytes, MARGIN, top, { fit: [width, PICTURE_HEIGHT] })
      pdf.y = top + PICTURE_HEIGHT + 12
    } else {
      styled(pdf, 'body').text(i18n._(msg`This file cannot be printed here. Open it from the order.`)).moveDown()
    }
  }
}

/** What the workshop needs to make and pack an order. It shows no prices. */
export function renderProductionSheet(content: ProductionContent, i18n: I18n): Promise<Buffer> {
  const { order, lines } = content
  const { date, number } = formatsOf(i18n)
  const proforma = order.proformas?.at(-1)
  const isExpress = order.express || Boolean(proforma?.terms.expressCents)
  const title = i18n._(msg`Production sheet`)
  return renderPdf({ title: `${title} ${order.id}`, i18n, date: content.printedAt }, (pdf) => {
    drawHeading(pdf, title, `${order.id} · ${date(shopDay(content.printedAt))}`)
    drawBlocks(pdf, [
      {
        label: i18n._(msg`Delivery address`),
        lines: [
          ...(order.deliveryAddress ? [order.businessName, order.name, order.deliveryAddress] : addressOf(order, i18n)),
          order.phone,
        ],
      },
      { label: i18n._(msg`Mock-up`), lines: [approvalOf(order, i18n)] },
      {
        label: i18n._(msg`Event date`),
        lines: [order.eventDate ? date(order.eventDate) : '—', isExpress ? i18n._(msg`Express service`) : ''],
      },
    ])
    drawBlocks(pdf, [
      { label: i18n._(msg`Pro-forma invoice`), lines: [proforma?.number ?? '—'] },
      { label: i18n._(msg`Paid on`), lines: [order.payment ? date(order.payment.paidOn) : '—'] },
      { label: i18n._(msg`Boxes`), lines: [number(boxesOf(lines))] },
    ])
    drawTable(
      pdf,
      [...lineColumns(i18n), { label: i18n._(msg`Packed`), width: 66, align: 'right' }],
      lines.map(({ description, boxes }, index) => [String(index + 1), description, boxes ? number(boxes) : '', '☐']),
    )
    drawBlocks(pdf, [{ label: i18n._(msg`Buyer's note`), lines: [order.note] }])
    drawPictures(pdf, content.pictures, i18n)
  })
}
