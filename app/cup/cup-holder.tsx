import type { ReactElement } from 'react'

const CORD = 'M0 21C-3 38-9 58-6 72s17 13 17-2S3 38 0 21'
const LANYARD = 'M0 30C-2 44-8 60-6 73s17 13 17-2S3 44 0 30'

interface CupHolderProps {
  kind: string
  /** Moves the clip's jaw from the origin to where it grips. */
  transform: string
}

/** A clip, with its cord or lanyard hanging from it. Any other kind draws nothing. */
export function CupHolder({ kind, transform }: CupHolderProps): ReactElement | null {
  if (!kind.startsWith('clip')) return null
  return (
    <g transform={transform} fill="none" strokeLinecap="round">
      {kind === 'clipwithcord' && (
        <>
          <path d={CORD} stroke="#1d2622" strokeWidth="2" />
          <path d={CORD} stroke="#f3efe5" strokeWidth="1.2" strokeDasharray="1 2" />
          <rect x="-2.6" y="29" width="5.6" height="6" rx="2" fill="#ff6a33" />
        </>
      )}
      {kind === 'clipwithlanyard' && (
        <>
          <path d={LANYARD} stroke="#a83a12" strokeWidth="6" />
          <path d={LANYARD} stroke="#ff6a33" strokeWidth="5" />
          <path d={LANYARD} stroke="#ffe9dc" strokeWidth=".7" strokeDasharray="2 2" />
          <rect x="-2.2" y="20" width="4.4" height="8" rx="2.2" stroke="#9aa5a3" strokeWidth="1.2" />
          <rect x="-3.8" y="26.5" width="7.6" height="5.5" rx="1" fill="#d5dcda" stroke="#77827f" strokeWidth=".5" />
        </>
      )}
      <path
        d="M-5-1q0-3 3-3h4q3 0 3 3v8q0 3-1.5 6v2.5a5 5 0 1 1-7 0V13Q-5 10-5 7zM-2.3 19a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 0 0-4.6 0z"
        fill="#222c27"
        fillRule="evenodd"
        stroke="#8d9a93"
        strokeWidth=".4"
      />
      <path d="M-3.2 7V-.5q0-1.7 1.5-1.7M-1 4h4M-1 6.5h4" stroke="#fff" strokeWidth=".7" opacity=".45" />
    </g>
  )
}
