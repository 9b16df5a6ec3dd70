import { useLingui } from '@lingui/react/macro'
import { Copy, Share2 } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { TextField } from '#ui/field.tsx'
import { toast } from '#ui/toast.ts'

export function LinkActions({ url }: { url: string }): ReactNode {
  const { t } = useLingui()
  const input = useRef<HTMLInputElement>(null)

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url)
      toast({ title: t`Link copied` })
    } catch {
      // Plain http has no clipboard, and a browser may refuse it anywhere.
      input.current?.focus()
      input.current?.select()
      toast({
        title: t`The link is selected`,
        description: t`This browser does not let the shop copy it. Please copy it yourself.`,
      })
    }
  }

  // Closing the system's sheet without a choice rejects, and is no fault.
  const share = (): Promise<void> =>
    navigator.share({ url }).catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()))

  return (
    <>
      <TextField
        ref={input}
        label={t`Link`}
        value={url}
        readOnly
        onChange={() => {}}
        onFocus={(event) => event.target.select()}
      />
      <div className={css({ display: 'flex', flexWrap: 'wrap', gap: '3', '& > *': { flexGrow: 1 } })}>
        <Button look="accent" onClick={copy}>
          <Copy size={20} />
          {t`Copy link`}
        </Button>
        {'share' in navigator && (
          <Button onClick={share}>
            <Share2 size={20} />
            {t`Share`}
          </Button>
        )}
      </div>
    </>
  )
}
