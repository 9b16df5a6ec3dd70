import type { I18n } from '@lingui/core'
import { billedCentsOfRow } from '#domain/billing/goods.ts'
import { paidCentsOf } from '#domain/billing/payments.ts'
import { bookedPaymentsOf } from '#domain/billing/sales.ts'
import { deliveryLine, destinationOf } from '#domain/order/delivery.ts'
import type { CheckoutField } from '#domain/order/order.ts'
import type { OrderState } from '#domain/order/order-states.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { withKitsCents } from '#domain/pricing/pricing.ts'
import { describeLine, type LineWords } from '#domain/words/describe-line.ts'
import { I18N, loadTexts } from '#i18n/texts.ts'
import { BILLING_COLUMNS, paymentsSheet } from './billing-columns.ts'
import { type Column, type Sheet, sheetOf } from './sheet.ts'

/** Like the statistics, the orders are exported in Spanish whatever the panel's language. */
const SPANISH: Record<OrderState, string> = {
  received: 'Recibido',
  proforma_sent: 'Proforma enviada',
  mockup_sent: 'Boceto enviado',
  changes_requested: 'Cambios solicitados',
  approved: 'Aprobado',
  in_production: 'En producción',
  shipped: 'Enviado',
  cancelled: 'Cancelado',
}

const yesOrNo = (value: boolean): string => (value ? 'Sí' : 'No')

const CHECKOUT_COLUMNS: Record<CheckoutField, Column<StoredOrder> | 'no column'> = {
  businessName: ['Empresa', 'text', 28, (order) => order.businessName],
  name: ['Nombre', 'text', 24, (order) => order.name],
  email: ['Correo electrónico', 'text', 28, (order) => order.email],
  phone: ['Teléfono', 'text', 18, (order) => order.phone],
  vatNumber: ['NIF-IVA', 'text', 16, (order) => order.vatNumber],
  address: ['Dirección', 'text', 30, (order) => order.address],
  postcode: ['Código postal', 'text', 15, (order) => order.postcode],
  city: ['Ciudad', 'text', 18, (order) => order.city],
  country: ['País', 'text', 16, (order) => order.country],
  eventDate: ['Fecha del evento', 'day', 18, (order) => order.eventDate],
  express: ['Urgente', 'text', 10, (order) => yesOrNo(order.express)],
  delivery: ['Dirección de entrega', 'text', 30, deliveryLine],
  purchaseOrder: ['Orden de compra', 'text', 18, (order) => order.purchaseOrder],
  note: ['Nota del cliente', 'text', 40, (order) => order.note],
  interests: 'no column',
}

/** A phone order may have no address, and then only its pro-forma says where it goes. */
const deliveryCountryOf = (order: StoredOrder): string =>
  destinationOf(order).country || (order.proformas?.at(-1)?.terms.destination.country ?? '')

const ORDER_COLUMNS: Column<StoredOrder>[] = [
  ['Pedido', 'text', 17, (order) => order.id],
  ['Referencia provisional', 'text', 22, (order) => order.reference],
  ['Realizado', 'moment', 18, (order) => order.placedAt],
  ['Recibido', 'moment', 18, (order) => order.receivedAt],
  ['Sin conexión', 'text', 14, (order) => yesOrNo(order.placedOffline)],
  ['Estado', 'text', 20, (order) => SPANISH[order.state]],
  ...Object.values(CHECKOUT_COLUMNS).filter((column) => column !== 'no column'),
  ['Código de descuento', 'text', 21, (order) => order.discountCode],
  ['Subtotal (€)', 'euros', 14, (order) => withKitsCents(order.subtotalCents, order.items) / 100],
  ['Descuento (€)', 'euros', 15, (order) => order.discountCents / 100],
  ['Total sin IVA (€)', 'euros', 18, (order) => withKitsCents(order.totalCents, order.items) / 100],
  ['Pagado (€)', 'euros', 13, (order) => (order.payments ? paidCentsOf(order) / 100 : null)],
  ['País de entrega', 'text', 17, deliveryCountryOf],
  ...BILLING_COLUMNS,
]

/** A row or a charge. */
interface SheetLine {
  orderId: string
  product: string
  boxes: number
  cents: number
  cup?: LineWords['cup']
  holders?: number
  remark?: string | undefined
}

const LINE_COLUMNS: Column<SheetLine>[] = [
  ['Pedido', 'text', 17, (line) => line.orderId],
  ['Producto', 'text', 24, (line) => line.product],
  ['Cajas', 'number', 11, (line) => line.boxes],
  ['Color del vaso', 'text', 16, ({ cup }) => cup?.cupColor ?? ''],
  ['Tinta', 'text', 16, ({ cup }) => cup?.inkColor ?? null],
  ['Portavasos', 'text', 17, ({ cup }) => cup?.holder ?? ''],
  ['N.º de portavasos', 'number', 19, (line) => line.holders || null],
  ['Diseño', 'text', 26, ({ cup }) => cup?.design ?? null],
  ['Importe (€)', 'euros', 13, (line) => line.cents / 100],
  ['Observación', 'text', 30, (line) => line.remark ?? null],
]

function linesOf({ id: orderId, items, charges }: StoredOrder, i18n: I18n): SheetLine[] {
  return [
    ...items.map((line) => ({
      orderId,
      product: line.product.name,
      boxes: line.quantity,
      cents: billedCentsOfRow(line),
      cup: describeLine(line, line.product, i18n).cup,
      holders: line.holdersPerBox,
      remark: line.remark,
    })),
    ...charges.map(({ description, boxes, amountCents }) => ({
      orderId,
      product: description,
      boxes,
      cents: amountCents,
    })),
  ]
}

/** A period has the payments of its days, whenever their orders were placed. Any other choice of orders has their own. */
export async function orderSheets(
  orders: StoredOrder[],
  payments = orders.flatMap(bookedPaymentsOf),
): Promise<Sheet[]> {
  await loadTexts('es', 'core')
  const lines = orders.flatMap((order) => linesOf(order, I18N.es))
  return [sheetOf('Pedidos', ORDER_COLUMNS, orders), sheetOf('Líneas', LINE_COLUMNS, lines), paymentsSheet(payments)]
}
