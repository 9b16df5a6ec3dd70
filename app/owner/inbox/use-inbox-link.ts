import { type To, useLocation } from 'react-router-dom'
import { type Box, panelPath } from '#domain/site/panel-paths.ts'
import { useLanguage } from '#i18n/use-language.ts'

/** Makes links to a box or to an item in it, which keep the list's filters. */
export function useInboxLink(): (box: Box | 'board', id?: string) => To {
  const language = useLanguage()
  const { search } = useLocation()
  return (box, id) => ({ pathname: panelPath(language, box, id), search })
}
