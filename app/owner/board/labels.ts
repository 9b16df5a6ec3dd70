import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { BoardGroup, NextStep } from '#domain/order/board.ts'

export const GROUP_LABELS: Record<BoardGroup, MessageDescriptor> = {
  toQuote: msg`To quote or answer`,
  waiting: msg`Waiting for the buyer`,
  toPrint: msg`To print`,
  toShip: msg`To ship`,
  unpaid: msg`Unpaid`,
  toRefund: msg`To refund`,
}

/** The owner's steps have the words of their buttons. */
export const NEXT_STEP_LABELS: Record<NextStep, MessageDescriptor> = {
  answer_message: msg`Answer the buyer`,
  send_proforma: msg`Prepare the pro-forma`,
  correct_proforma: msg`Correct the pro-forma`,
  await_artwork: msg`Awaiting artwork`,
  send_mockup: msg`Send a mock-up`,
  waive_mockup: msg`Approve without a mock-up`,
  await_approval: msg`Awaiting approval`,
  send_new_mockup: msg`Send a new mock-up`,
  approve_designs: msg`Approve the remaining designs`,
  start_production: msg`Start production`,
  ship: msg`Mark as shipped`,
  await_payment: msg`Shipped, awaiting payment`,
}
