import { useLingui } from '@lingui/react/macro'
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { css, cx } from '#styled/css'
import { TextField } from './field.tsx'

const list = css({
  position: 'absolute',
  top: '100%',
  insetInline: '0',
  zIndex: 1,
  marginTop: '1',
  overflow: 'hidden',
  background: 'surface',
  border: '1px solid {colors.edge}',
  borderRadius: 'md',
  boxShadow: 'raised',
  scrollMarginBottom: '24',
})
const option = css({
  minHeight: '11',
  paddingInline: '3.5',
  paddingBlock: '2.5',
  cursor: 'pointer',
  _hover: { background: 'sunken' },
  '&[aria-selected=true]': { background: 'brand', color: 'brand.contrast' },
})

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' })

type Props = ComponentProps<typeof TextField> & { suggest(typed: string): string[] }

/** A plain input with a list below it. On an iPad a `<datalist>` can swallow typing, and Ark's combobox ignores autofill. */
export function SuggestingField({ suggest, onChange, className, ...field }: Props): ReactNode {
  const { t } = useLingui()
  const id = useId()
  const frame = useRef<HTMLDivElement>(null)
  const [suggestions, setSuggestions] = useState<string[]>([])
  const [marked, setMarked] = useState<string>()
  const isOpen = suggestions.length > 0

  function show(shown: string[]): void {
    setSuggestions(shown)
    setMarked(undefined)
  }

  function change(typed: string): void {
    onChange(typed)
    // Autofill changes a field that nobody is in.
    show(frame.current?.contains(document.activeElement) ? suggest(typed) : [])
  }

  function choose(suggestion: string): void {
    onChange(suggestion)
    show([])
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const position = suggestions.indexOf(marked ?? '')
    if (event.key === 'Enter' && marked) choose(marked)
    else if (event.key === 'ArrowDown' && !isOpen) show(suggest(event.currentTarget.value))
    else if (event.key === 'ArrowDown') setMarked(suggestions[position + 1])
    else if (event.key === 'ArrowUp' && isOpen) setMarked(marked ? suggestions[position - 1] : suggestions.at(-1))
    else return
    event.preventDefault()
  }

  // A dialog listens for Escape on the document, so only the window hears it sooner.
  useEffect(() => {
    if (!isOpen) return
    function closeOnEscape(event: globalThis.KeyboardEvent): void {
      if (event.key !== 'Escape') return
      event.stopPropagation()
      setSuggestions([])
      setMarked(undefined)
    }
    addEventListener('keydown', closeOnEscape, true)
    return () => removeEventListener('keydown', closeOnEscape, true)
  }, [isOpen])

  return (
    <div ref={frame} className={cx(css({ position: 'relative' }), className)}>
      <TextField
        {...field}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        aria-activedescendant={marked && `${id}-${suggestions.indexOf(marked)}`}
        onChange={change}
        onKeyDown={onKeyDown}
        onBlur={() => show([])}
      />
      {isOpen && (
        <div ref={reveal} id={id} role="listbox" aria-label={t`Suggestions`} className={list}>
          {suggestions.map((suggestion, position) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the input keeps the focus and takes the keys.
            <div
              key={suggestion}
              id={`${id}-${position}`}
              role="option"
              tabIndex={-1}
              aria-selected={suggestion === marked}
              className={option}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(suggestion)}
            >
              {suggestion}
            </div>
          ))}
        </div>
      )}
    </div>
  )
}
