import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatDuration } from '#domain/duration.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { aside, Card } from '#ui/card.tsx'
import { row } from '#ui/layout.ts'
import { RescueImport } from '../inbox/rescue-import.tsx'
import { useStatistics } from '../statistics/requests.ts'

/** What is seldom needed about tablets with no signal. */
export function OfflineOrders(): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const orders = useStatistics({}).data?.orders
  const average = formatDuration(orders?.averageWaitSeconds ?? 0, language)
  const longest = formatDuration(orders?.longestWaitSeconds ?? 0, language)
  return (
    <Card title={t`Orders placed offline`}>
      {Boolean(orders?.placedOffline) && <p>{t`Waited ${average} on average, ${longest} at most`}</p>}
      <p className={aside}>
        <Trans>If a tablet never gets a signal, its user can save the waiting orders as a file from “My orders”.</Trans>
      </p>
      <div className={row()}>
        <RescueImport />
      </div>
    </Card>
  )
}
