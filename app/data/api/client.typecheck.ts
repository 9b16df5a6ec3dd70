import { callApi, fetchFile } from './client.ts'

/** Never run: `npm run types` fails if the compiler stops refusing one of these mistakes. */
export async function mistakes(params: { id: string }): Promise<unknown[]> {
  const order = await callApi('GET /api/owner/orders/{id}', { params })
  return [
    order.totalCents satisfies number,
    // @ts-expect-error: the answer has no such field, as after a rename in its schema
    order.totalInCents,
    // @ts-expect-error: the field has another type
    order.totalCents satisfies string,
    // @ts-expect-error: no such path
    callApi('GET /api/owner/order/{id}', { params }),
    // @ts-expect-error: the path has no such method
    callApi('DELETE /api/owner/orders/{id}', { params }),
    // @ts-expect-error: the path's parameter is missing
    callApi('GET /api/owner/orders/{id}'),
    // @ts-expect-error: one of two parameters is missing
    fetchFile('GET /api/owner/orders/{id}/artwork/{sha256}', { params }),
    callApi('PATCH /api/owner/orders/{id}', { params, body: { isRead: true } }),
    // @ts-expect-error: the body has no such field
    callApi('PATCH /api/owner/orders/{id}', { params, body: { wasRead: true } }),
    // @ts-expect-error: a required field of the body is missing
    callApi('POST /api/owner/session', { body: {} }),
    // @ts-expect-error: the query takes no such value
    callApi('GET /api/owner/orders', { query: { sort: 'oldest' } }),
    // @ts-expect-error: the answer is a file
    callApi('GET /api/owner/orders/{id}/production-sheet.pdf', { params }),
  ]
}
