import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { text } from 'node:stream/consumers'

const BUILT = [process.execPath, resolve('dist/server/main.js')]

export interface Launch {
  /** The current folder, which holds `.env` and, by default, the data. */
  cwd: string
  env?: Record<string, string>
  /** By default, this checkout's build. */
  program?: string[]
}

export interface ServerProcess {
  url: string
  pid: number
  /** Everything on standard output so far. */
  printed(): string
  /** Resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>
}

function launch(words: string[], { cwd, env, program = BUILT }: Launch) {
  const [command, ...before] = program
  return spawn(command as string, [...before, ...words], { cwd, env: { PATH: process.env.PATH, PORT: '0', ...env } })
}

const exitOf = async (child: ChildProcess) => (await once(child, 'close'))[0] as number | null

/** Runs the command line to its end. */
export async function runBullcup(words: string[], how: Launch, input = '') {
  const child = launch(words, how)
  child.stdin.on('error', () => {}).end(input)
  const [code, stdout, stderr] = await Promise.all([exitOf(child), text(child.stdout), text(child.stderr)])
  return { code, stdout, stderr }
}

/** Starts a server as a process of its own, and waits for it to print its address. */
export async function serveBullcup(how: Launch, words: string[] = []): Promise<ServerProcess> {
  const child = launch(words, how)
  const [exit, stderr] = [exitOf(child), text(child.stderr)]
  let printed = ''
  const url = await new Promise<string>((listening, failed) => {
    let address: string | undefined
    child.stdout.on('data', (chunk) => {
      printed += chunk
      address ??= /serving at (\S+)\n/.exec(printed)?.[1]
      if (address) listening(address)
    })
    exit.then(async (code) => failed(new Error(`The server exited with ${code}: ${await stderr}`)), failed)
  })
  return {
    url,
    pid: child.pid as number,
    printed: () => printed,
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      return exit
    },
  }
}
