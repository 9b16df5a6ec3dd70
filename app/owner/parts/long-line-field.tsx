import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react'
import { TextAreaField } from '#ui/field.tsx'

function fitToText(field: HTMLTextAreaElement): void {
  field.style.height = 'auto'
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`
}

/** One line of text that wraps, in a field as tall as it needs. Safari has no `field-sizing` before version 26. */
export function LongLineField({ onChange, ...props }: ComponentProps<typeof TextAreaField>): ReactNode {
  const ref = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => {
    const field = ref.current
    if (!field) return
    // Also when its dialog opens or the tablet is turned. A frame later, since fitting resizes what is observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fitToText(field)))
    observer.observe(field)
    return () => observer.disconnect()
  }, [props.value])
  return <TextAreaField {...props} ref={ref} rows={1} onChange={(text) => onChange(text.replace(/\r?\n/g, ' '))} />
}
