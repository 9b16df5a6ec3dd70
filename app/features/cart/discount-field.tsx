import { Trans, useLingui } from '@lingui/react/macro'
import { type FormEvent, type ReactNode, useRef, useState } from 'react'
import { type CartCode, setCartCode } from '#data/cart.ts'
import { LIMITS } from '#domain/limits.ts'
import { useFormats } from '#i18n/use-language.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { TextField } from '#ui/field.tsx'
import { row } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { toast } from '#ui/toast.ts'
import { lookUpCode } from './look-up-code.ts'

type ChangeCode = (code: CartCode | null) => Promise<void>

function AppliedCode({ applied, onChange }: { applied: CartCode; onChange: ChangeCode }): ReactNode {
  const percent = useFormats().number(applied.percent ?? 0)
  const isChecked = applied.percent !== null
  return (
    <Notice tone={isChecked ? 'success' : 'waiting'}>
      <div className={row({ spread: true, gap: 2 })}>
        <p className={css({ flex: '1 1 8rem', minWidth: '0', alignSelf: 'start' })}>
          <strong className={css({ display: 'block' })}>{applied.code}</strong>
          {isChecked ? (
            <Trans>{percent}% off</Trans>
          ) : (
            <Trans>We cannot check this code now. It is checked when your order arrives.</Trans>
          )}
        </p>
        <Button size="sm" onClick={() => onChange(null)}>
          <Trans>Remove code</Trans>
        </Button>
      </div>
    </Notice>
  )
}

function CodeForm({ onChange }: { onChange: ChangeCode }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const { codes } = useSnapshot()
  const [typed, setTyped] = useState('')

  async function apply(event: FormEvent): Promise<void> {
    event.preventDefault()
    const found = await lookUpCode(codes, typed)
    if (!found)
      return toast({
        variant: 'destructive',
        title: t`Invalid Code`,
        description: t`Please enter a valid discount code`,
      })
    await onChange(found)
    if (found.percent === null) return
    const percent = number(found.percent)
    toast({ title: t`Discount applied`, description: t`Your ${percent}% discount has been applied!` })
  }

  return (
    <form
      onSubmit={apply}
      className={css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto', alignItems: 'end', gap: '2' })}
    >
      <TextField
        label={t`Discount code`}
        value={typed}
        onChange={setTyped}
        maxLength={LIMITS.lineCharacters}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
      />
      <Button type="submit">
        <Trans>Apply</Trans>
      </Button>
    </form>
  )
}

export function DiscountField({ applied }: { applied: CartCode | null }): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const change: ChangeCode = (code) => {
    // The control that was used is about to go, and would take the keyboard's focus with it.
    frame.current?.focus()
    return setCartCode(code)
  }
  return (
    <div ref={frame} tabIndex={-1} className={css({ borderRadius: 'md' })}>
      {applied ? <AppliedCode applied={applied} onChange={change} /> : <CodeForm onChange={change} />}
    </div>
  )
}
