interface SmtpError {
  command?: string
  response?: string
  responseCode?: number
}

/** The status codes of RFC 3463 and RFC 7505 that blame the recipient's address or mailbox, or the message itself. */
const FINAL_STATUS = /^5\.(1\.([1-6]|10)|2\.[1-3]|3\.4|6\.\d+)$/
/** Without a status code, these replies usually mean the same, unless their words blame the sender. */
const FINAL_REPLIES = [501, 550, 551, 552, 553]
const BLAMES_SENDER = /relay|auth|log ?in|sender|sending|quota|daily|\brate\b|too many|blocked|suspended/i
const BLAMES_CONTENT = /spam|virus|content/i

/** Whether this e-mail can never go as it is. A fault on the shop's side, or of unknown cause, may pass. */
export function isFinalRefusal(error: unknown): boolean {
  const { command, response = '', responseCode = 0 } = error as SmtpError
  if (responseCode < 500 || (command !== 'RCPT TO' && command !== 'DATA')) return false
  // A reply may repeat the address, which can hold any word.
  const words = response.replace(/\S+@\S+/g, '')
  if (command === 'DATA' && BLAMES_CONTENT.test(words) && !BLAMES_SENDER.test(words)) return true
  const status = /^\d{3}[ -](5\.\d+\.\d+)/.exec(response)?.[1]
  return status ? FINAL_STATUS.test(status) : FINAL_REPLIES.includes(responseCode) && !BLAMES_SENDER.test(words)
}
