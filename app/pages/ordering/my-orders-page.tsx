import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { EmptyCup } from '#cup/empty-cup.tsx'
import { listRefusedRequests } from '#data/outbox/requests.ts'
import { listNewestEntries } from '#data/outbox/views.ts'
import { deviceStatus } from '#device/device-status.ts'
import { useLive } from '#device/use-live.ts'
import { ForgetMe, OrderedElsewhere, Rescue } from '#features/orders/device-care.tsx'
import { EntryCard } from '#features/orders/entry-card.tsx'
import { RefusedRequest } from '#features/orders/refused-request.tsx'
import { useFreshProgress } from '#features/orders/use-fresh-progress.ts'
import { WaitingAdvice } from '#features/orders/waiting-advice.tsx'
import { css, cx } from '#styled/css'
import { Button, ButtonLink } from '#ui/button.tsx'
import { EmptyState } from '#ui/empty-state.tsx'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { Section } from '#ui/section.tsx'
import { useStore } from '#ui/store.ts'

const PAGE_SIZE = 20
/** A longer list would bury the rescue file and "Forget my details", so they then come before it. */
const SHORT_LIST = 5

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 1fr)' },
  gap: '8',
  alignItems: 'start',
})

export default function MyOrdersPage(): ReactNode {
  const { t } = useLingui()
  const [count, setCount] = useState(PAGE_SIZE)
  const { entries, hasOlder } = useLive(() => listNewestEntries(count), [count]) ?? {}
  const refused = useLive(listRefusedRequests) ?? []
  useFreshProgress(entries ?? [])
  const { waiting } = useStore(deviceStatus)
  const description = t`What this device has sent, and what still waits for a signal.`
  const browse = (
    <ButtonLink to="home" hash="products" look="accent">
      <Trans>See the cups</Trans>
    </ButtonLink>
  )
  const isLong = (entries?.length ?? 0) > SHORT_LIST
  const deviceCare = (
    <div className={cx(stack(), css({ lg: { order: 1 } }))}>
      {entries?.some(({ kind, state }) => kind === 'order' && state === 'waiting') && <Rescue />}
      <OrderedElsewhere />
      <ForgetMe />
    </div>
  )
  return (
    <Section space="tight" className={stack({ gap: 10 })}>
      <PageMeta title={t`My orders`} description={description} />
      <Heading level={1} title={t`My orders`}>
        {description}
      </Heading>
      {entries && (
        <div className={columns}>
          {isLong && deviceCare}
          <div className={stack()}>
            {waiting > 0 && <WaitingAdvice />}
            {refused.map((request) => (
              <RefusedRequest key={request.key} request={request} />
            ))}
            {entries.length + refused.length === 0 && (
              <EmptyState picture={<EmptyCup />} title={t`No orders on this device yet`} action={browse} />
            )}
            <ul className={stack()}>
              {entries.map((entry) => (
                <EntryCard key={entry.key} entry={entry} />
              ))}
            </ul>
            {hasOlder && (
              <Button onClick={() => setCount(count + PAGE_SIZE)}>
                <Trans>Show older ones</Trans>
              </Button>
            )}
          </div>
          {!isLong && deviceCare}
        </div>
      )}
    </Section>
  )
}
