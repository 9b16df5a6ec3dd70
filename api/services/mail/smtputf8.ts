import { parseConnectionUrl } from 'nodemailer/lib/shared'
import SMTPConnection from 'nodemailer/lib/smtp-connection'

/** A domain has an ASCII form, which nodemailer uses. What comes before the @ has none. */
export const needsSmtpUtf8 = (address: string): boolean => /\P{ASCII}.*@/u.test(address)

/** Asks the server, because nodemailer sends such an address raw whether or not the server can take it. */
export function offersSmtpUtf8(url: string, timeouts: object): Promise<boolean> {
  const connection = new SMTPConnection({ ...timeouts, ...parseConnectionUrl(url) })
  return new Promise<boolean>((resolve, reject) => {
    connection.on('error', reject)
    connection.connect((error) => {
      if (error) return reject(error)
      // Once connected, the last reply is the one to EHLO, with an extension on each line.
      resolve(/^250[ -]SMTPUTF8\b/im.test(connection.lastServerResponse || ''))
      connection.quit()
    })
  })
}
