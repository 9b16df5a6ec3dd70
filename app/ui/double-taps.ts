const DOUBLE_TAP_MS = 400
const FINGER_PX = 30

let lastClick: MouseEvent | undefined
let lastPress = { isRepeat: false, isTouch: false }

/** Whether the latest press was the second half of a double tap. */
export const wasSecondTap = (): boolean => lastPress.isRepeat

/** Whether a press comes so soon after a click, and so near it, that the two are one gesture. */
function repeatsLastClick({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!lastClick || timeStamp - lastClick.timeStamp > DOUBLE_TAP_MS) return false
  return Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) < FINGER_PX
}

const counterOf = (click: MouseEvent | undefined): Element | null | undefined =>
  (click?.target as Element | undefined)?.closest('[data-counts-taps]')

function dropIfRepeated(click: MouseEvent): void {
  // A key or a script made it.
  if (click.detail === 0) return
  const counter = counterOf(click)
  const isCounted = counter && counter === counterOf(lastClick)
  lastClick = click
  if (isCounted || !(click.detail > 1 || (lastPress.isTouch && lastPress.isRepeat))) return
  click.preventDefault()
  click.stopImmediatePropagation()
}

/** A double tap acts once, whatever has moved under the finger. Controls inside `data-counts-taps` get every tap. */
export function ignoreDoubleTaps(): void {
  // A mouse's clicks come numbered; a finger's do not in every browser.
  const notePress = (press: PointerEvent): void => {
    lastPress = { isRepeat: repeatsLastClick(press), isTouch: press.pointerType !== 'mouse' }
  }
  addEventListener('pointerdown', notePress, true)
  addEventListener('click', dropIfRepeated, true)
}
