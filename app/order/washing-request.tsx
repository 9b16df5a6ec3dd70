import { useLingui } from '@lingui/react/macro'
import { Droplets } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Washing } from '#domain/order/washing.ts'
import { describeWashing, WASHING_LABEL } from '#domain/words/describe-washing.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'

const strip = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '3',
  padding: '3',
  borderRadius: 'md',
  background: 'brand.soft',
  fontSize: 'sm',
  lineHeight: 1.35,
})

/** The washing request that goes with a cart, an order or a quote, if there is one. */
export function WashingRequest({ washing, onRemove }: { washing: Washing | undefined; onRemove?(): void }): ReactNode {
  const { t, i18n } = useLingui()
  if (!washing) return null
  return (
    <div className={strip}>
      <Droplets size={22} className={css({ flexShrink: 0, color: 'brand' })} />
      <p className={css({ flex: '1 1 10rem' })}>
        <strong className={css({ display: 'block' })}>{t(WASHING_LABEL)}</strong>
        {describeWashing(washing, i18n)}. {t`Quoted separately.`}
      </p>
      {onRemove && <Button size="sm" onClick={onRemove}>{t`Leave out`}</Button>}
    </div>
  )
}
