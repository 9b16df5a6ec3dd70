import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { ShareView } from '#data/outbox/shared-carts.ts'
import { open, useOpening } from '#device/openings.ts'
import { useLive } from '#device/use-live.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Cups } from '#order/cups.tsx'
import { css, cx } from '#styled/css'
import { TextField } from '#ui/field.tsx'
import { row, stack } from '#ui/layout.ts'
import { keyOfLink, keysOpenTo } from './own-links.ts'
import { ShareControls, ShareStatus } from './share-status.tsx'

const card = cx(stack({ gap: 3 }), css({ layerStyle: 'card', padding: '4' }))

/** Anyone at the device sees this list, so it gives neither the links nor their designs. */
export default function SharedLinks({ shares }: { shares: ShareView[] }): ReactNode {
  const { t } = useLingui()
  const { dateTime } = useFormats()
  const [address, link = ''] = [useOpening('my-orders'), useOpening('shared-link')]
  const openKeys = useLive(() => keysOpenTo(address), [address])
  const pasted = useLive(async () => ({ link, key: await keyOfLink(link) }), [link])
  if (!openKeys) return null
  const pastedKey = link && pasted?.key
  const found = shares.some(({ key, state }) => key === pastedKey && state !== 'ending')
    ? t`Found. You can end it above.`
    : t`This link has ended`
  const isClosed = ({ key, state }: ShareView): boolean =>
    state !== 'ending' && key !== pastedKey && !openKeys.includes(key)
  return (
    <>
      {shares.map((share) => (
        <section key={share.key} className={card}>
          <div className={row({ spread: true, gap: 2 })}>
            <div>
              <h2 className={css({ fontWeight: 700 })}>{t`Shared cart`}</h2>
              <p className={css({ fontSize: 'sm', color: 'muted' })}>{dateTime(share.createdAt)}</p>
              <Cups rows={share.rows} />
            </div>
            <ShareControls share={share} isClosed={isClosed(share)} />
          </div>
          <ShareStatus share={share} />
        </section>
      ))}
      {shares.some(isClosed) && (
        <TextField
          label={t`To end a link, paste it here`}
          inputMode="url"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={pastedKey ? '' : link}
          hint={pastedKey ? found : undefined}
          error={pasted?.link && !pasted.key ? t`That is not one of these links.` : undefined}
          onChange={(typed) => open('shared-link', typed)}
        />
      )}
    </>
  )
}
