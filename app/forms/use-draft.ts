import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react'
import type { FoundDraft } from '#data/buyer.ts'
import { open, passOf, useOpening } from '#device/openings.ts'
import { closeDraft, isSameAddress } from '#domain/order/closing.ts'
import { useEarlyTyping } from './use-early-typing.ts'

// Imported late, so that a prerendered form is usable before the database has loaded.
const drafts = (): Promise<typeof import('#data/drafts.ts')> => import('#data/drafts.ts')
const buyers = (): Promise<typeof import('#data/buyer.ts')> => import('#data/buyer.ts')

/** A closed draft. It is not shown, and not sent, until its e-mail address is typed. */
export interface DraftOffer {
  /** False if that is not its address. */
  openWith(address: string): boolean
  decline(): void
}

export interface Draft<Values> {
  fields: Partial<Values>
  /** The saved draft has been read, and offered or laid under whatever was typed meanwhile. */
  isRestored: boolean
  offer: DraftOffer | undefined
  write(change: Partial<Values>): void
  /** For what a link brings. Unlike typing, it does not take the place of a draft on offer. */
  prefill(change: Partial<Values>): void
  clear(): void
}

interface State<Fields> extends FoundDraft<Fields> {
  isRestored?: boolean
  /** What is shown is to be saved. */
  isChanged?: boolean
}

/** What has been typed into a form, kept on the device. A personal draft closes when its writer has gone. */
export function useDraft<Values extends object>(name: string, empty: Values, isPersonal: boolean): Draft<Values> {
  const thing = `draft/${name}` as const
  const openPass = useOpening(thing)
  const [state, setState] = useState<State<Partial<Values>>>({})
  const { isRestored = false, shown, locked, pass, writtenAt, isChanged } = state

  const stampNow = (): Pick<State<unknown>, 'pass' | 'writtenAt'> => ({
    pass: isPersonal ? open(thing) : undefined,
    writtenAt: Date.now(),
  })

  function change(fields: Partial<Values>, replacesOffer: boolean): void {
    const stamp = stampNow()
    setState((was) => ({
      ...was,
      ...stamp,
      shown: { ...was.shown, ...fields },
      isChanged: was.isChanged || replacesOffer || !was.locked,
    }))
  }
  useEarlyTyping(empty, (typed) => change(typed, true))

  useEffect(() => {
    buyers()
      .then(({ findDraft }) => findDraft<Partial<Values>>(name, passOf(thing), isPersonal))
      .then((found) =>
        setState((was) => ({ ...found, ...was, isRestored: true, shown: { ...found.shown, ...was.shown } })),
      )
      .catch(() => setState((was) => ({ ...was, isRestored: true })))
  }, [name, thing, isPersonal])

  useEffect(() => {
    if (!isRestored || !isChanged || !shown || !writtenAt) return
    // Without the database the typing still lasts as long as the page does.
    drafts()
      .then(({ saveDraft }) => saveDraft(name, shown, { pass, writtenAt, locked }))
      .catch(() => undefined)
  }, [name, isRestored, isChanged, shown, pass, writtenAt, locked])

  useEffect(() => {
    const openedAt = Date.now()
    const watching = buyers()
      .then(({ watchForgetting }) => watchForgetting(openedAt, () => setState({ isRestored: true })))
      .catch(() => undefined)
    return () => void watching.then((stop) => stop?.())
  }, [])

  const putAway = useEffectEvent(() => {
    const { rememberedAddress } = state
    const left = closeDraft(shown ?? {}, { writtenAt: writtenAt ?? 0, now: Date.now(), rememberedAddress })
    setState({ isRestored, rememberedAddress, locked, ...left })
  })
  const hasClosed = pass !== undefined && pass !== openPass
  useLayoutEffect(() => {
    if (hasClosed) putAway()
  }, [hasClosed])

  function show(fields: Partial<Values> | undefined): void {
    const { rememberedAddress } = state
    setState({ isRestored, rememberedAddress, ...(fields && { shown: fields, isChanged: true, ...stampNow() }) })
    if (!fields)
      drafts()
        .then(({ clearDraft }) => clearDraft(name))
        .catch(() => undefined)
  }

  function openWith(address: unknown, typed?: Partial<Values>): boolean {
    const isTheirs = locked !== undefined && Date.now() < locked.endsAt && isSameAddress(address, locked.address)
    if (isTheirs) show({ ...locked.fields, ...shown, ...typed })
    return isTheirs
  }

  return {
    fields: shown ?? {},
    isRestored,
    offer: locked && { openWith, decline: () => show(shown) },
    write(fields) {
      if (!('email' in fields && openWith(fields.email, fields))) change(fields, true)
    },
    prefill: (fields) => change(fields, false),
    clear: () => show(undefined),
  }
}
