import { Trans, useLingui } from '@lingui/react/macro'
import { LockKeyhole } from 'lucide-react'
import type { ReactNode, SubmitEvent } from 'react'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { useSignIn } from './use-sign-in.ts'

const box = css({
  layerStyle: 'card',
  maxWidth: '27rem',
  marginInline: 'auto',
  marginBlock: { md: '10' },
  padding: { base: '5', sm: '8' },
  boxShadow: 'raised',
})
const emblem = css({
  display: 'grid',
  placeItems: 'center',
  width: '14',
  height: '14',
  borderRadius: 'full',
  background: 'brand.soft',
  color: 'brand',
})

interface Props {
  hasExpired: boolean
  /** Fetches what lies behind the lock. */
  loadPanel(): Promise<unknown>
}

export function LockScreen({ hasExpired, loadPanel }: Props): ReactNode {
  const { t } = useLingui()
  const { signIn, isBusy, isUnreachable, refusal, forgetRefusal } = useSignIn(loadPanel)

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (!isBusy) void signIn(String(new FormData(event.currentTarget).get('password')))
  }

  return (
    // Before any script has arrived, this method submits nothing and so keeps the password out of the address.
    <form method="dialog" onSubmit={submit} className={cx(box, stack())}>
      <span className={emblem}>
        <LockKeyhole />
      </span>
      <h1 className={css({ textStyle: 'heading' })}>
        <Trans>Statistics panel</Trans>
      </h1>
      <p className={css({ color: 'muted', fontSize: 'sm' })}>
        <Trans>Visits, orders and settings, for the shop's owner.</Trans>
      </p>
      <TextField
        label={t`Password`}
        name="password"
        type="password"
        autoComplete="current-password"
        enterKeyHint="go"
        required
        error={refusal}
        onChange={forgetRefusal}
      />
      <Button type="submit" look="accent" aria-busy={isBusy}>
        {isBusy ? <Trans>Checking...</Trans> : <Trans>Access</Trans>}
      </Button>
      {isUnreachable && (
        <Notice tone="waiting" role="status" title={t`The panel needs a connection`}>
          <Trans>Its data is never kept on this device. The shop itself works offline.</Trans>
        </Notice>
      )}
      {hasExpired && !isUnreachable && (
        <Notice role="status">
          <Trans>Your session has ended. Enter the password to carry on.</Trans>
        </Notice>
      )}
    </form>
  )
}
