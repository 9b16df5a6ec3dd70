import { isTranslated } from '#ui/dormant.tsx'

/**
 * A browser that translates the page swaps its text nodes for <font> elements. React keeps the old nodes, so it would
 * update figures that nobody sees, and throw when it removes one. An element therefore gets its own text back as soon
 * as React touches it, and the browser translates it afresh.
 */
interface Displaced {
  text: Node
  next: Node | null
}

const displacedIn = new WeakMap<Node, Displaced[]>()
const homeOf = new WeakMap<Node, Node>()

const isFont = (node: Node | null): boolean => node?.nodeName === 'FONT'
const hasFont = (nodes: NodeList): boolean => [...nodes].some(isFont)

function giveTextBack(parent: Node | undefined): void {
  const displaced = parent && displacedIn.get(parent)
  if (!parent || !displaced) return
  displacedIn.delete(parent)
  for (const { text, next } of displaced.toReversed())
    parent.insertBefore(text, next?.parentNode === parent ? next : null)
  for (const child of [...parent.childNodes]) if (isFont(child)) child.remove()
}

function follow(changes: MutationRecord[], observer: MutationObserver): void {
  const translated = new Set(changes.filter(({ addedNodes }) => hasFont(addedNodes)).map(({ target }) => target))
  if (translated.size > 0) isTranslated.set(true)
  for (const { target, addedNodes, removedNodes, nextSibling } of changes) {
    // The element's whole text was written anew.
    if (hasFont(removedNodes) && addedNodes[0] instanceof Text) displacedIn.delete(target)
    if (!translated.has(target) || addedNodes[0] instanceof Text) continue
    for (const text of removedNodes) {
      if (!(text instanceof Text) || text.parentNode === target) continue
      displacedIn.set(target, [...(displacedIn.get(target) ?? []), { text, next: nextSibling }])
      homeOf.set(text, target)
      observer.observe(text, { characterData: true })
    }
  }
  for (const { type, target } of changes) {
    if (type === 'characterData' && target.parentNode !== homeOf.get(target)) giveTextBack(homeOf.get(target))
  }
}

export function followBrowserTranslation(): void {
  const observer = new MutationObserver(follow)
  observer.observe(document.body, { childList: true, subtree: true })

  function withChildBack<Result>(parent: Node, child: Node | null, change: () => Result): Result {
    if (!child || child.parentNode === parent) return change()
    follow(observer.takeRecords(), observer)
    giveTextBack(parent)
    const result = change()
    // These changes are not the translator's.
    observer.takeRecords()
    return result
  }

  const { removeChild, insertBefore } = Node.prototype
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    return withChildBack(this, child, () => removeChild.call(this, child) as Child)
  }
  Node.prototype.insertBefore = function <Added extends Node>(this: Node, added: Added, next: Node | null): Added {
    return withChildBack(this, next, () => insertBefore.call(this, added, next) as Added)
  }
}
