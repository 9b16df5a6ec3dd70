import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { expect } from '@playwright/test'
import { findProgram } from '../../../tooling/find-program.mjs'

export interface Launch {
  profile: string
  downloads: string
  width: number
  height: number
}

/** One run of the browser. `send` takes a command of W3C WebDriver: a POST if it has a body. */
export interface Session {
  send<Value>(path: string, body?: object): Promise<Value>
  end(): Promise<void>
}

/** Asks again until the answer comes without an error. */
export async function patiently<Value>(attempt: () => Promise<Value>, timeout = 30_000): Promise<Value> {
  let value: Value | undefined
  await expect(async () => {
    value = await attempt()
  }).toPass({ timeout, intervals: [50, 100, 200] })
  return value as Value
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit')
}

/** A browser that hangs fails its test with a cause. */
const COMMAND_MS = 60_000

async function command<Value>(method: string, url: string, body?: object): Promise<Value> {
  const answer = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(COMMAND_MS) })
  const { value } = await answer.json()
  if (!answer.ok) throw new Error(`${value.error}: ${value.message}`)
  return value
}

export async function startSession(launch: Launch, onLog: (line: string) => void): Promise<Session> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1500x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [display] = await once(createInterface(screen.stdout), 'line')
  const port = await freePort()
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: launch.profile, DISPLAY: `:${display}`, NO_AT_BRIDGE: '1' },
  })
  for (const output of [driver.stdout, driver.stderr] as Readable[]) createInterface(output).on('line', onLog)
  const stopAll = () => stop(driver).then(() => stop(screen))

  try {
    const origin = `http://127.0.0.1:${port}`
    await patiently(() => command('GET', `${origin}/status`))
    const args = [join(import.meta.dirname, 'launcher.js'), JSON.stringify(launch)]
    const { sessionId } = await command<{ sessionId: string }>('POST', `${origin}/session`, {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary: findProgram('gjs'), args } } },
    })
    const url = `${origin}/session/${sessionId}`
    return {
      send: (path, body) => command(body ? 'POST' : 'GET', url + path, body),
      end: () => command<void>('DELETE', url).finally(stopAll),
    }
  } catch (error) {
    await stopAll()
    throw error
  }
}
