import { plural } from '@lingui/core/macro'
import { Trans, useLingui } from '@lingui/react/macro'
import { CopyCheck } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toneOfLine } from '#cup/print/line-tone.ts'
import { readCart } from '#data/cart.ts'
import { putDesignOnAllCups, restoreDesigns } from '#data/designs.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import { useLive } from '#device/use-live.ts'
import { NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import type { Design, Tone } from '#domain/design/design.ts'
import { Button } from '#ui/button.tsx'
import { toast } from '#ui/toast.ts'
import type { DesignKeeper } from './design-keeper.ts'
import { tracedFor, UNTRACEABLE } from './device-files.ts'

interface Props {
  design: Design
  keeper: DesignKeeper
  /** The cart's lines that are being changed. */
  lineIds: string[]
}

/** Offered while the cart holds other cups. Each gets the outlines that suit its own ink. */
export function AllCupsButton({ design, keeper, lineIds }: Props): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const [isWorking, setWorking] = useState(false)
  const cups = useLive(readCart)?.lines.filter(({ cupColor }) => cupColor !== NOT_APPLICABLE) ?? []
  if (cups.every(({ id }) => lineIds.includes(id))) return null

  async function putOnAll(): Promise<void> {
    const named = await keeper.keep(design)
    const byTone = new Map<Tone, Design>()
    for (const line of cups)
      byTone.set(toneOfLine(line), byTone.get(toneOfLine(line)) ?? (await tracedFor(line, named)))
    const count = await putDesignOnAllCups((line) => byTone.get(toneOfLine(line)) ?? named)
    toast({
      title: t`${plural(count, { one: 'The design is on # line of your cart', other: 'The design is on # lines of your cart' })}`,
      action: {
        label: t({ message: 'Undo', context: 'editing' }),
        onClick: () => restoreDesigns(cups).catch((error) => toastFailure(t`Could not save the changes`, error)),
      },
    })
  }

  async function press(): Promise<void> {
    setWorking(true)
    await putOnAll().catch((error) => toastFailure(t`Could not save the changes`, error, t(UNTRACEABLE)))
    setWorking(false)
  }

  return (
    <Button size="sm" aria-disabled={isWorking} onClick={isWorking ? undefined : press}>
      <CopyCheck size={18} />
      <Trans>Use this design on all cups</Trans>
    </Button>
  )
}
