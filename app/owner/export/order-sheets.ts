import { findProduct, PRODUCTS } from '#domain/catalog/catalog.ts'
import type { CupColor, Holder } from '#domain/catalog/cup-options.ts'
import type { OrderState } from '#domain/order/order-states.ts'
import type { OrderLine, StoredOrder } from '#domain/order/records.ts'
import { type Column, type Sheet, sheetOf } from './sheet.ts'

/** Like the statistics, the orders are exported in Spanish whatever the panel's language. */
const SPANISH: Record<OrderState | CupColor | Holder | 'N/A', string> = {
  received: 'Recibido',
  proforma_sent: 'Proforma enviada',
  mockup_sent: 'Boceto enviado',
  changes_requested: 'Cambios solicitados',
  approved: 'Aprobado',
  in_production: 'En producción',
  shipped: 'Enviado',
  cancelled: 'Cancelado',
  Clear: 'Transparente',
  Blue: 'Azul',
  Green: 'Verde',
  Pink: 'Rosa',
  Yellow: 'Amarillo',
  Orange: 'Naranja',
  Red: 'Rojo',
  none: '',
  clip: 'Clip',
  clipwithcord: 'Clip con cordón',
  clipwithlanyard: 'Clip con cinta',
  'N/A': '',
}

const yesOrNo = (value: boolean): string => (value ? 'Sí' : 'No')

const ORDER_COLUMNS: Column<StoredOrder>[] = [
  ['Pedido', 'text', 17, (order) => order.id],
  ['Referencia provisional', 'text', 22, (order) => order.reference],
  ['Realizado', 'moment', 18, (order) => order.placedAt],
  ['Recibido', 'moment', 18, (order) => order.receivedAt],
  ['Sin conexión', 'text', 14, (order) => yesOrNo(order.placedOffline)],
  ['Estado', 'text', 20, (order) => SPANISH[order.state]],
  ['Empresa', 'text', 28, (order) => order.businessName],
  ['Nombre', 'text', 24, (order) => order.name],
  ['Correo electrónico', 'text', 28, (order) => order.email],
  ['Teléfono', 'text', 18, (order) => order.phone],
  ['NIF-IVA', 'text', 16, (order) => order.vatNumber],
  ['Dirección', 'text', 30, (order) => order.address],
  ['Código postal', 'text', 15, (order) => order.postcode],
  ['Ciudad', 'text', 18, (order) => order.city],
  ['País', 'text', 16, (order) => order.country],
  ['Fecha del evento', 'day', 18, (order) => order.eventDate],
  ['Urgente', 'text', 10, (order) => yesOrNo(order.express)],
  ['Dirección de entrega', 'text', 30, (order) => order.deliveryAddress],
  ['Orden de compra', 'text', 18, (order) => order.purchaseOrder],
  ['Nota del cliente', 'text', 40, (order) => order.note],
  ['Código de descuento', 'text', 21, (order) => order.discountCode],
  ['Subtotal (€)', 'euros', 14, (order) => order.subtotalCents / 100],
  ['Descuento (€)', 'euros', 15, (order) => order.discountCents / 100],
  ['Total sin IVA (€)', 'euros', 18, (order) => order.totalCents / 100],
  ['Pagado (€)', 'euros', 13, ({ payment }) => (payment ? payment.amountCents / 100 : null)],
]

/** A cart's line, or one that the owner wrote for a quote. */
type Line = Partial<OrderLine> & { id: string; product: string; quantity: number; totalCents: number }

const LINE_COLUMNS: Column<Line>[] = [
  ['Pedido', 'text', 17, (line) => line.id],
  ['Producto', 'text', 24, (line) => line.product],
  ['Cajas', 'number', 11, (line) => line.quantity],
  ['Color del vaso', 'text', 16, (line) => SPANISH[line.cupColor ?? 'N/A']],
  ['Tinta', 'text', 16, (line) => (line.inkColor === 'N/A' ? null : (line.inkColor ?? null))],
  ['Portavasos', 'text', 17, (line) => SPANISH[line.holder ?? 'N/A']],
  ['N.º de portavasos', 'number', 19, (line) => line.holdersPerBox || null],
  ['Diseño', 'text', 26, ({ artwork }) => artwork?.file?.name ?? artwork?.text ?? null],
  ['Importe (€)', 'euros', 13, (line) => line.totalCents / 100],
]

function linesOf({ id, items, quote }: StoredOrder): Line[] {
  return [
    ...items.map((item) => ({ ...item, id, product: findProduct(PRODUCTS, item.productId)?.name ?? '' })),
    ...(quote?.lines ?? []).map((line) => ({
      id,
      product: line.description,
      quantity: line.boxes,
      totalCents: line.amountCents,
    })),
  ]
}

export function orderSheets(orders: StoredOrder[]): Sheet[] {
  return [sheetOf('Pedidos', ORDER_COLUMNS, orders), sheetOf('Líneas', LINE_COLUMNS, orders.flatMap(linesOf))]
}
