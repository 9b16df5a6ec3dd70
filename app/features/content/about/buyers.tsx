import { Trans, useLingui } from '@lingui/react/macro'
import { Beer, CalendarDays, Hotel, Tent, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { row, stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'

const ticket = css({
  layerStyle: 'card',
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  paddingInline: { base: '4', md: '6' },
  paddingBlock: { base: '3', md: '5' },
  textStyle: 'heading',
  '& svg': { color: 'brand' },
  _odd: { rotate: '-1.5deg' },
  _even: { rotate: '1.5deg' },
})

export function Buyers(): ReactNode {
  const { t } = useLingui()
  const buyers = [
    { Icon: Tent, name: t`Festivals` },
    { Icon: Beer, name: t`Bars` },
    { Icon: Trophy, name: t`Sporting venues` },
    { Icon: Hotel, name: t`Hotels` },
    { Icon: CalendarDays, name: t`Event organisers` },
  ]
  return (
    <Section tone="sunken" className={stack({ gap: 10 })}>
      <Heading eyebrow={t`Who we work for`} title={t`Wherever a crowd gets thirsty`}>
        <Trans>We sell to businesses, by the box. We can also wash your cups, or fit them with RFID chips.</Trans>
      </Heading>
      <ul className={row({ gap: 4 })}>
        {buyers.map(({ Icon, name }) => (
          <li key={name} className={ticket}>
            <Icon size={28} />
            {name}
          </li>
        ))}
      </ul>
    </Section>
  )
}
