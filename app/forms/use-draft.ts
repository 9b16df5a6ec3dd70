import { useEffect, useEffectEvent, useState } from 'react'
import type { DraftStamp } from '#data/drafts.ts'
import { tabName } from '#device/tab-name.ts'
import { useEarlyTyping } from './use-early-typing.ts'

// Imported late, so that a prerendered form is usable before the database has loaded.
const drafts = (): Promise<typeof import('#data/drafts.ts')> => import('#data/drafts.ts')

/** After this long without typing, the person at the device may be somebody else. */
const WRITER_GONE_MS = 5 * 60_000

const isRecent = (time: number): boolean => Math.abs(Date.now() - time) < WRITER_GONE_MS
const isOwn = (stamp?: DraftStamp): boolean => stamp?.tab === tabName() && isRecent(stamp.writtenAt)

/** A draft that may be somebody else's. It is not shown, and not sent, unless it is asked for. */
export interface DraftOffer {
  accept(): void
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

interface State<Fields> {
  isRestored?: boolean
  shown?: Fields | undefined
  offered?: Fields | undefined
  /** When what is shown was last written. */
  writtenAt?: number | undefined
  /** What is shown is to be saved. */
  isChanged?: boolean
}

/** What has been typed into a form, kept on the device. A personal draft is shown only to its writer. */
export function useDraft<Values extends object>(name: string, empty: Values, isPersonal: boolean): Draft<Values> {
  const [state, setState] = useState<State<Partial<Values>>>({})
  const { isRestored = false, shown, offered, writtenAt, isChanged } = state

  function change(fields: Partial<Values>, replacesOffer: boolean): void {
    setState((was) => ({
      ...was,
      shown: { ...was.shown, ...fields },
      writtenAt: Date.now(),
      isChanged: was.isChanged || replacesOffer || !was.offered,
    }))
  }
  useEarlyTyping(empty, (typed) => change(typed, true))

  useEffect(() => {
    async function restore(): Promise<void> {
      const { readDraft, readDraftStamp } = await drafts()
      const [saved, stamp] = await Promise.all([readDraft<Partial<Values>>(name), readDraftStamp(name)])
      setState((was) =>
        saved && (!isPersonal || isOwn(stamp))
          ? { writtenAt: stamp?.writtenAt, ...was, isRestored: true, shown: { ...saved, ...was.shown } }
          : { ...was, isRestored: true, offered: saved },
      )
    }
    restore().catch(() => setState((was) => ({ ...was, isRestored: true })))
  }, [name, isPersonal])

  useEffect(() => {
    if (!isRestored || !isChanged || !shown || !writtenAt) return
    // Without the database the typing still lasts as long as the page does.
    drafts()
      .then(({ saveDraft }) => saveDraft(name, shown, { tab: tabName(), writtenAt }))
      .catch(() => undefined)
  }, [name, isRestored, isChanged, shown, writtenAt])

  useEffect(() => {
    const openedAt = Date.now()
    const watching = import('#data/buyer.ts')
      .then(({ watchForgetting }) => watchForgetting(openedAt, () => setState({ isRestored: true })))
      .catch(() => undefined)
    return () => void watching.then((stop) => stop?.())
  }, [])

  const putAwayIfLeft = useEffectEvent(() => {
    if (writtenAt && !isRecent(writtenAt)) setState({ isRestored, offered: isChanged ? shown : (offered ?? shown) })
  })
  useEffect(() => {
    // It looks at the clock, since one long timer would stand still while the tablet sleeps.
    const timer = isPersonal ? setInterval(() => putAwayIfLeft(), 1000) : undefined
    return () => clearInterval(timer)
  }, [isPersonal])

  function show(fields: Partial<Values> | undefined): void {
    setState(fields ? { isRestored, shown: fields, writtenAt: Date.now(), isChanged: true } : { isRestored })
    if (!fields)
      drafts()
        .then(({ clearDraft }) => clearDraft(name))
        .catch(() => undefined)
  }

  return {
    fields: shown ?? {},
    isRestored,
    offer: offered && { accept: () => show({ ...offered, ...shown }), decline: () => show(shown) },
    write: (fields) => change(fields, true),
    prefill: (fields) => change(fields, false),
    clear: () => show(undefined),
  }
}
