import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema'
import type * as v from 'valibot'
import { version } from '../../package.json'
import { SESSION_COOKIE } from '../http/owner-guard.ts'
import { errorAnswer } from './answers.ts'
import { PRIVATE_LINK_OPERATIONS, PUBLIC_OPERATIONS } from './buyer-operations.ts'
import type { Operation } from './operation.ts'
import { OWNER_OPERATIONS } from './owner-operations.ts'

const GROUPS = [
  { tag: 'Public', operations: PUBLIC_OPERATIONS, security: [] },
  { tag: 'Private link', operations: PRIVATE_LINK_OPERATIONS, security: [{ privateLink: [] }] },
  { tag: 'Owner', operations: OWNER_OPERATIONS, security: [{ session: [] }] },
]

const KEY_HEADER = { name: 'Idempotency-Key', in: 'header', schema: { type: 'string', format: 'uuid' } }

/** Cleaning steps and rules between fields have no JSON Schema form, and are left out. */
function jsonSchemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema: _dialect, ...converted } = toJsonSchema(schema, { target: 'draft-2020-12', errorMode: 'ignore' })
  return converted
}

function contentOf(shape: v.GenericSchema | string | undefined): object {
  if (typeof shape === 'string') return { [shape]: {} }
  return { 'application/json': { schema: shape ? jsonSchemaOf(shape) : { type: 'object' } } }
}

function parametersOf(path: string, { query, isKeyed }: Operation): object[] {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {}
  return [
    ...[...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
    ...(isKeyed ? [KEY_HEADER] : []),
  ]
}

function describeOperation(path: string, operation: Operation): object {
  const { summary, status = 200, body, answer } = operation
  return {
    summary,
    parameters: parametersOf(path, operation),
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      [status]: { description: 'Success', content: status === 204 ? undefined : contentOf(answer) },
      default: { $ref: '#/components/responses/Error' },
    },
  }
}

/** The OpenAPI description, made from the schemas that check the requests. */
export function describeApi(origin: string): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const { tag, operations, security } of GROUPS) {
    for (const [call, operation] of Object.entries(operations)) {
      const [method = '', path = ''] = call.split(' ')
      paths[path] ??= {}
      paths[path][method.toLowerCase()] = { tags: [tag], security, ...describeOperation(path, operation) }
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Bullcup', version },
    servers: [{ url: origin }],
    paths,
    components: {
      responses: { Error: { description: 'A refusal or a failure', content: contentOf(errorAnswer) } },
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        privateLink: { type: 'http', scheme: 'bearer', description: 'The order’s `trackingToken`' },
      },
    },
  }
}
