import { Field as Ark } from '@ark-ui/react/field'
import { Trans, useLingui } from '@lingui/react/macro'
import type { ComponentProps, ReactNode } from 'react'
import { css, cx } from '#styled/css'
import { datePattern, emptyDate } from './empty-date.ts'
import { stack } from './layout.ts'

const control = css({
  width: 'full',
  minHeight: '12',
  paddingInline: '3.5',
  paddingBlock: '2.5',
  backgroundColor: 'surface',
  color: 'text',
  border: '1px solid {colors.edge}',
  borderRadius: 'md',
  _placeholder: { color: 'muted' },
  _focusVisible: { outlineOffset: '-1px' },
  '&[aria-invalid=true]': { borderColor: 'danger', boxShadow: 'inset 0 0 0 1px {colors.danger}' },
})

// The platform's arrow sits hard against the border, and differs from one browser to the next.
const chevron = css({
  appearance: 'none',
  paddingRight: '10',
  textOverflow: 'ellipsis',
  backgroundImage:
    'linear-gradient(45deg, transparent 50%, currentColor 50%), linear-gradient(-45deg, transparent 50%, currentColor 50%)',
  backgroundPosition: 'right 21px center, right 15px center',
  backgroundSize: '6px 6px',
  backgroundRepeat: 'no-repeat',
})

export interface FieldProps {
  label: ReactNode
  hint?: ReactNode
  error?: string | undefined
  optional?: boolean | undefined
  className?: string | undefined
}

function Field({ label, hint, error, optional, className, children }: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <Ark.Root invalid={Boolean(error)} className={cx(stack({ gap: 1 }), className)}>
      <Ark.Label className={css({ fontSize: 'sm', fontWeight: 640 })}>
        {label}
        {optional && (
          <span className={css({ color: 'muted', fontWeight: 400 })}>
            {' '}
            <Trans>(optional)</Trans>
          </span>
        )}
      </Ark.Label>
      {children}
      {hint && <Ark.HelperText className={css({ fontSize: 'xs', color: 'muted' })}>{hint}</Ark.HelperText>}
      <Ark.ErrorText className={css({ fontSize: 'sm', fontWeight: 560, color: 'danger' })}>{error}</Ark.ErrorText>
    </Ark.Root>
  )
}

type Controlled<Tag extends 'input' | 'textarea' | 'select'> = FieldProps &
  Omit<ComponentProps<Tag>, 'onChange'> & { onChange(value: string): void }

/** Parts a control's own props from those of the field around it. */
function split<Props extends FieldProps & { onChange(value: string): void }>(
  props: Props,
): [FieldProps, Omit<Props, keyof FieldProps | 'onChange'> & { onChange(event: { target: { value: string } }): void }] {
  const { label, hint, error, optional, className, onChange, ...own } = props
  return [
    { label, hint, error, optional, className },
    { ...own, onChange: (event) => onChange(event.target.value) },
  ]
}

export function TextField(props: Controlled<'input'>): ReactNode {
  const { i18n } = useLingui()
  const [field, own] = split(props)
  const asDate = props.type === 'date' && { className: cx(control, emptyDate), placeholder: datePattern(i18n) }
  return (
    <Field {...field}>
      <Ark.Input className={control} {...asDate} {...own} />
    </Field>
  )
}

export function TextAreaField(props: Controlled<'textarea'>): ReactNode {
  const [field, own] = split(props)
  return (
    <Field {...field}>
      <Ark.Textarea className={control} rows={5} {...own} />
    </Field>
  )
}

/** The platform's own picker, which suits a finger best. Its children are `<option>`s. */
export function SelectField(props: Controlled<'select'>): ReactNode {
  const [field, own] = split(props)
  return (
    <Field {...field}>
      <Ark.Select className={cx(control, chevron)} {...own} />
    </Field>
  )
}
