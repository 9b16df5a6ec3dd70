import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { boxesOf } from '#domain/billing/goods.ts'
import type { Language } from '#domain/language.ts'
import { LIMITS } from '#domain/limits.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { OrderRow } from '#domain/order/row-schemas.ts'
import { isCupRow } from '#domain/order/rows.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { ApiError } from '../../errors.ts'
import type { Stores } from '../../store/stores.ts'
import { cupOf, type FilmPlan, outlinesPathsOf, planFilm } from '../films/film-plan.ts'
import { translatorFor } from '../translator.ts'
import type { LabelledLine, Labels } from './drawing/labels.ts'
import { runDrawingJob } from './drawing-process.ts'
import { artworkOf, type PackedLine, shippedLinesOf } from './packed-lines.ts'
import { recipientOf } from './wording.ts'

/** What one box holds. Holders are the whole row's, so only the delivery note counts them. */
function contentsOf({ number, row, description }: PackedLine, i18n: I18n): Pick<LabelledLine, 'title' | 'details'> {
  const line = i18n._(msg`Line ${number}`)
  if (!row) return { title: line, details: [description] }
  const { name, units, cup } = describeLine({ ...row, quantity: 1, holder: 'none' }, row.product, i18n)
  return {
    title: `${line} · ${name}`,
    details: [units, ...(cup?.labelled ?? []), artworkOf(row, i18n) ?? ''].filter(Boolean),
  }
}

/** A cup that has no film is drawn blank. */
function pictureOf(stores: Stores, { pages }: FilmPlan, row: OrderRow | undefined): LabelledLine['picture'] {
  if (!row || !isCupRow(row)) return undefined
  const page = pages.find(({ rows }) => rows.includes(row))
  return { cup: page?.cup ?? cupOf(stores, row), design: page?.design ?? { name: '', elements: [] } }
}

/** Anybody on the way can read a label, so it has no price and no phone number. */
export function labelsOf(
  stores: Stores,
  order: StoredOrder,
  language: Language,
  paper: Labels['paper'],
): Promise<Buffer> {
  const i18n = translatorFor(language)
  const lines = shippedLinesOf(order, i18n)
  const boxes = boxesOf(lines)
  if (boxes > LIMITS.labelsPerOrder) {
    throw new ApiError(409, 'too_many_boxes', `Labels are made for orders of up to ${LIMITS.labelsPerOrder} boxes.`)
  }
  const plan = planFilm(stores, order)
  const { legalName, address } = stores.company.data
  const [reference, sender] = [order.purchaseOrder, [legalName, address].filter(Boolean).join(', ')]
  return runDrawingJob('drawLabels', {
    title: `${i18n._(msg`Box labels`)} ${order.id}`,
    language,
    date: new Date(),
    paper,
    orderId: order.id,
    recipient: { label: i18n._(msg`Delivery address`), text: recipientOf(order, i18n).join('\n') },
    reference: reference && i18n._(msg`Your reference: ${reference}`),
    sender: sender && i18n._(msg`Sender: ${sender}`),
    lines: lines.map((line) => ({
      ...contentsOf(line, i18n),
      picture: pictureOf(stores, plan, line.row),
      boxes: Array.from({ length: line.boxes }, (_, index) => {
        const box = line.firstBox + index
        return i18n._(msg`Box ${box} of ${boxes}`)
      }),
    })),
    paths: outlinesPathsOf(stores, order, plan),
  })
}
