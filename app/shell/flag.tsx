import { memo, type ReactNode } from 'react'
import type { Language } from '#domain/language.ts'
import { css } from '#styled/css'

/** Each flag as paths on a 30 by 20 field, painted in order. Windows has no flag emoji. */
const FLAGS: Record<Language, [color: string, path: string, stroke?: number][]> = {
  en: [
    ['#012169', 'M0 0h30v20H0z'],
    ['#fff', 'M0 0l30 20M30 0L0 20', 4],
    ['#c8102e', 'M0 0l30 20M30 0L0 20', 1.4],
    ['#fff', 'M15 0v20M0 10h30', 6.4],
    ['#c8102e', 'M15 0v20M0 10h30', 3.8],
  ],
  es: [
    ['#aa151b', 'M0 0h30v20H0z'],
    ['#f1bf00', 'M0 5h30v10H0z'],
  ],
  fr: [
    ['#002395', 'M0 0h10v20H0z'],
    ['#fff', 'M10 0h10v20H10z'],
    ['#ed2939', 'M20 0h10v20H20z'],
  ],
  de: [
    ['#000', 'M0 0h30v7H0z'],
    ['#d00', 'M0 6.7h30v7H0z'],
    ['#ffce00', 'M0 13.3h30V20H0z'],
  ],
  it: [
    ['#009246', 'M0 0h10v20H0z'],
    ['#fff', 'M10 0h10v20H10z'],
    ['#ce2b37', 'M20 0h10v20H20z'],
  ],
}

export const Flag = memo(function Flag({ language }: { language: Language }): ReactNode {
  return (
    <svg
      viewBox="0 0 30 20"
      aria-hidden="true"
      className={css({ width: '7', borderRadius: '3px', boxShadow: '0 0 0 1px {colors.line}' })}
    >
      {FLAGS[language].map(([color, path, stroke]) => (
        <path
          key={color + path}
          d={path}
          fill={stroke ? 'none' : color}
          stroke={stroke ? color : undefined}
          strokeWidth={stroke}
        />
      ))}
    </svg>
  )
})
