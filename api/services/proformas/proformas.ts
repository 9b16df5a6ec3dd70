import { figuresOf, type ProformaTerms, proformaNumber } from '#domain/billing/proforma.ts'
import { basisOf } from '#domain/billing/revision.ts'
import { sendProformaSchema } from '#domain/order/owner-steps.ts'
import type { IssuedProforma } from '#domain/order/paperwork.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { Stores } from '../../store/stores.ts'
import { validate } from '../../validate.ts'
import { type ProformaContent, renderProforma } from '../documents/proforma-pdf.ts'
import { advance, assertCanTake } from '../orders/advance.ts'
import { attemptOf, isRepeat, reviseOnce } from '../orders/once.ts'
import { withCupCounts, withLineIds } from '../orders/order-lines.ts'
import type { Basics } from '../services.ts'
import { translatorFor } from '../translator.ts'
import { saveTemplates } from './templates.ts'

const contentType = 'application/pdf'

function contentOf(
  { company, priceList }: Stores,
  order: StoredOrder,
  terms: ProformaTerms,
  issuedAt = new Date(),
): ProformaContent {
  const revision = (order.proformas?.length ?? 0) + 1
  return {
    order,
    terms: { ...terms, lines: withCupCounts(order, terms.lines) },
    revision,
    issuedAt,
    company: company.data,
    bank: priceList.data.bank,
    isPreview: false,
  }
}

export function previewProforma(stores: Stores, order: StoredOrder, terms: ProformaTerms): Promise<Buffer> {
  return renderProforma({ ...contentOf(stores, order, terms), isPreview: true }, translatorFor(order.language))
}

/** Issues the next revision. Its PDF is stored as it was sent and is never drawn again. */
export async function sendProforma(
  { stores, origin }: Basics,
  order: StoredOrder,
  request: ProformaTerms & { revision: number },
  key: string,
  issuedAt = new Date(),
): Promise<StoredOrder> {
  const attempt = attemptOf(key, request)
  if (isRepeat(order, attempt)) return order
  const { revision: shownRevision, ...sent } = validate(sendProformaSchema(order, issuedAt), request)
  assertCanTake(order, 'proforma_sent', shownRevision)
  const terms = { ...sent, lines: withLineIds(order, sent.lines) }
  const { id, language } = order
  const content = contentOf(stores, order, terms, issuedAt)
  const number = proformaNumber(id, content.revision)
  const pdf = await renderProforma(content, translatorFor(language))
  const proforma: IssuedProforma = {
    number,
    issuedAt: content.issuedAt.toISOString(),
    terms,
    figures: figuresOf(terms),
    basis: basisOf(order),
    document: await stores.documents.save(id, pdf, { filename: `${number}.pdf`, contentType }),
    templates: await saveTemplates(stores, order),
  }
  const step = { step: 'proforma_sent', by: 'owner', version: content.revision } as const
  const issue = (now: StoredOrder): StoredOrder =>
    advance({ ...now, proformas: [...(now.proformas ?? []), proforma], pendingBill: undefined }, step, origin)
  return reviseOnce(stores.orders, id, attempt, issue)
}
