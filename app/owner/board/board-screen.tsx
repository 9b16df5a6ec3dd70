import type { ReactNode } from 'react'
import { BOARD_GROUPS } from '#domain/order/board.ts'
import { css } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { MailWarnings } from '../inbox/mail-warnings.tsx'
import { useOverview } from '../inbox/requests.ts'
import { Loaded } from '../parts/loaded.tsx'
import { GroupColumn } from './group-column.tsx'
import { useBoard } from './requests.ts'
import { WeekPrinting } from './week-printing.tsx'

const columns = css({
  display: 'grid',
  gridTemplateColumns: {
    base: 'minmax(0, 1fr)',
    md: 'repeat(3, minmax(0, 1fr))',
    lg: 'repeat(4, minmax(0, 1fr)) minmax(0, 1.1fr)',
  },
  alignItems: 'start',
  gap: '2',
  // The refunds, if any, go below the fourth column.
  lg: { gridTemplateRows: 'auto 1fr', '& > :not(:nth-child(4), :nth-child(6))': { gridRow: 'span 2' } },
})

/** The week on one screen: what to print, and each open or unpaid order with its next step. */
export function BoardScreen(): ReactNode {
  const board = useBoard()
  const mail = useOverview().data?.mail
  return (
    <div className={stack({ gap: 2 })}>
      {mail && mail.failedCount > 0 && <MailWarnings mail={mail} />}
      <Loaded from={board}>
        {(shown) => (
          <>
            <WeekPrinting printing={shown.printing} />
            <div className={columns}>
              {BOARD_GROUPS.map((group) => (
                <GroupColumn key={group} board={shown} group={group} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </div>
  )
}
