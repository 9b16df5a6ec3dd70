import type { FieldErrors } from '#domain/fields.ts'

/** A refusal that the client is told about. Routes and services throw it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields?: FieldErrors,
  ) {
    super(message)
  }
}

export function notFound(what: string): ApiError {
  return new ApiError(404, 'not_found', `There is no such ${what}.`)
}

/** A fault that whoever runs the server can mend. Its message says how, and is shown without a stack. */
export class OperatorError extends Error {}

/** A write did not reach the disk, and nothing of it is kept. */
export class WriteError extends Error {}

/** A write was refused, because what is left of the disk is kept for orders and messages. */
export class ReserveError extends WriteError {}

/** A file of the data folder cannot be used. It is left as it is. */
export class DataFileError extends OperatorError {}

export function systemCodeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** For `catch`: a file that does not exist is an answer, and any other failure is still one. */
export function nullIfMissing(error: unknown): null {
  if (systemCodeOf(error) === 'ENOENT') return null
  throw error
}
