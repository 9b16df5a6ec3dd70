import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { type ParsedMail, simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

export type ReceivedMail = ParsedMail & { recipients: string[] }

export interface MailServer {
  url: string
  received: ReceivedMail[]
  /** Addresses that it refuses for good. */
  unknown: Set<string>
  /** Comes back on the same port. */
  start(): Promise<void>
  stop(): Promise<void>
}

/** A real SMTP server on a free port. */
export async function startMailServer(): Promise<MailServer> {
  const received: ReceivedMail[] = []
  const unknown = new Set<string>()
  let server: SMTPServer
  let port = 0

  async function start(): Promise<void> {
    server = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onRcptTo({ address }, _session, done) {
        done(unknown.has(address) ? Object.assign(new Error('No such mailbox'), { responseCode: 550 }) : undefined)
      },
      onData(stream, { envelope }, done) {
        simpleParser(stream).then((mail) => {
          received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) })
          done()
        }, done)
      },
    })
    server.on('error', () => {})
    await once(server.listen(port, '127.0.0.1'), 'listening')
    port = (server.server.address() as AddressInfo).port
  }

  await start()
  const stop = () => new Promise<void>((resolve) => server.close(resolve))
  return { url: `smtp://127.0.0.1:${port}`, received, unknown, start, stop }
}
