#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { serve } from './commands/serve.ts'
import { readConfig } from './config.ts'
import { OperatorError } from './errors.ts'

process.env.NODE_ENV ??= 'production'
try {
  await serve({
    ...readConfig(process.env),
    buildDir: fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url)),
  })
  process.exit(0)
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error)
  process.exit(1)
}
