import { addressInSavedLanguage, ENTRANCES } from '#shell/entrances.ts'
import { LANGUAGE_KEY } from '#shell/saved-language.ts'

/**
 * Runs inline in a prerendered page, so it can use nothing from outside itself.
 * It moves on to the address in the saved language, asks for the app only once the page is painted,
 * and keeps the last tap on a button until the app is there to answer it.
 */
function boot(languageKey: string, address: string | undefined): void {
  if (address) {
    document.documentElement.hidden = true
    addEventListener('DOMContentLoaded', () => location.replace(address))
    return
  }

  const untilHydrated = new AbortController()
  let tapped: HTMLButtonElement | undefined
  const keepTap = (event: MouseEvent): void => {
    const target = event.target as Element
    try {
      const language = target.closest('a')?.hreflang
      if (language) localStorage.setItem(languageKey, language)
    } catch {}
    const button = target.closest('button')
    if (!button) return
    tapped = button
    event.preventDefault()
    event.stopPropagation()
  }
  addEventListener('click', keepTap, { capture: true, signal: untilHydrated.signal })
  addEventListener('hydrated', () => {
    untilHydrated.abort()
    setTimeout(() => tapped?.click())
  })

  addEventListener('DOMContentLoaded', () => {
    const scripts = document.getElementById('app-scripts') as HTMLTemplateElement
    const loadApp = (): void => {
      const tags = document.importNode(scripts.content, true)
      // In their order, or one would start all that it imports in a single long task.
      for (const tag of tags.querySelectorAll('script')) tag.async = false
      document.head.append(tags)
    }
    if (document.hidden) loadApp()
    else requestAnimationFrame(() => setTimeout(loadApp))
  })
}

const key = JSON.stringify(LANGUAGE_KEY)
export const BOOT_SCRIPT = `(${boot})(${key},(${addressInSavedLanguage})(${JSON.stringify(ENTRANCES)},${key}))`
