import { Trans, useLingui } from '@lingui/react/macro'
import { Leaf, Megaphone, PiggyBank } from 'lucide-react'
import type { ReactNode } from 'react'
import { stillPathOf } from '#cup/stills.ts'
import { css } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'

const card = css({
  display: 'flex',
  gap: { base: '4', md: '6' },
  padding: { base: '5', md: '7' },
  background: 'surface',
  borderRadius: 'lg',
})

export function Benefits(): ReactNode {
  const { t } = useLingui()
  const benefits = [
    [
      Leaf,
      t`Environmental`,
      t`A cup that comes back to the bar does not end up on the ground. Every refill is one single-use cup less.`,
    ],
    [
      PiggyBank,
      t`Economic`,
      t`Buy once, wash, and serve again at the next event, instead of buying disposable cups for each one.`,
    ],
    [
      Megaphone,
      t`Brand`,
      t`Your name is in every hand and in every photo, and goes home with the guests who keep their cup.`,
    ],
  ] as const
  return (
    <Section
      isFarDown
      tone="soft"
      className={css({
        display: 'grid',
        gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: '2fr 3fr' },
        gap: { base: '8', lg: '16' },
      })}
    >
      <div className={stack({ gap: 6 })}>
        <Heading eyebrow={<Trans>Why reusable</Trans>} title={<Trans>One cup, three good reasons</Trans>} />
        <img
          src={stillPathOf('lanyard', 'large')}
          alt=""
          loading="lazy"
          className={css({ hideBelow: 'lg', width: '64', height: '96', objectFit: 'contain', marginTop: '-6' })}
        />
      </div>
      <ul className={stack({ gap: 3 })}>
        {benefits.map(([Icon, title, text]) => (
          <li key={title} className={card}>
            <Icon size={36} strokeWidth={1.6} className={css({ color: 'brand' })} />
            <div className={stack({ gap: 1 })}>
              <h3 className={css({ textStyle: 'heading' })}>{title}</h3>
              <p className={css({ color: 'muted' })}>{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  )
}
