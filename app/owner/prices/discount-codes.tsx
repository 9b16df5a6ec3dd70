import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { PriceList } from '#domain/pricing/price-list.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { aside, Card } from '#ui/card.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { TextField } from '#ui/field.tsx'
import { EditableList, wholeRow } from '../parts/editable-list.tsx'
import type { SectionProps } from './price-list-editor.tsx'

const BLANK: PriceList['codes'][number] = { code: '', percent: Number.NaN, isPublic: false }

export function DiscountCodes({ list, change, errorAt }: SectionProps): ReactNode {
  const { t } = useLingui()
  return (
    <Card title={<Trans>Discount codes</Trans>}>
      <p className={aside}>
        <Trans>A public code is shown in the shop and works offline. A private one is known only to the server.</Trans>
      </p>
      <EditableList entries={list.codes} onChange={(codes) => change({ codes })} blank={BLANK} addLabel={t`Add a code`}>
        {(entry, edit, index) => (
          <>
            <TextField
              label={t`Code`}
              autoCapitalize="characters"
              value={entry.code}
              error={errorAt(`codes.${index}.code`) ?? errorAt(`codes.${index}`)}
              onChange={(code) => edit({ code })}
            />
            <AmountField
              kind="percent"
              label={t`Discount (%)`}
              value={entry.percent}
              error={errorAt(`codes.${index}.percent`)}
              onChange={(percent) => edit({ percent })}
            />
            <TextField
              type="date"
              label={t`First day`}
              value={entry.validFrom ?? ''}
              error={errorAt(`codes.${index}.validFrom`)}
              onChange={(validFrom) => edit({ validFrom })}
            />
            <TextField
              type="date"
              label={t`Last day`}
              value={entry.validUntil ?? ''}
              error={errorAt(`codes.${index}.validUntil`)}
              onChange={(validUntil) => edit({ validUntil })}
            />
            <div className={wholeRow}>
              <Checkbox checked={entry.isPublic} onChange={(isPublic) => edit({ isPublic })}>
                <Trans>Public</Trans>
              </Checkbox>
            </div>
          </>
        )}
      </EditableList>
    </Card>
  )
}
