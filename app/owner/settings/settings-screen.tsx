import type { ReactNode } from 'react'
import type { Settings } from '#domain/site/settings.ts'
import { css } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { Loaded } from '../parts/loaded.tsx'
import { useOwnerData } from '../session/use-owner-data.ts'
import { Checklist } from './checklist.tsx'
import { CompanyForm } from './company-form.tsx'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gap: '4',
})

interface Props {
  /** Where the price list is edited. */
  prices: string
  /** The settings that other features own. */
  children: ReactNode
}

export function SettingsScreen({ prices, children }: Props): ReactNode {
  const settings = useOwnerData<Settings>('/api/owner/settings')
  return (
    <div className={stack()}>
      <Loaded from={settings}>
        {({ checklist, company }) => (
          <>
            <div className={columns}>
              <Checklist checklist={checklist} prices={prices} />
              <CompanyForm saved={company} />
            </div>
            {children}
          </>
        )}
      </Loaded>
    </div>
  )
}
