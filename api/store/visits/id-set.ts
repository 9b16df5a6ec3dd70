/** 53 bits of two independent hashes, never 0. Among a million ids, a new one clashes once in nine billion times. */
function fingerprint(id: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9]
  for (let at = 0; at < id.length; at++) {
    low = Math.imul(low ^ id.charCodeAt(at), 0x85ebca6b)
    high = Math.imul(high ^ id.charCodeAt(at), 0xc2b2ae35)
    low ^= low >>> 15
    high ^= high >>> 13
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1
}

/** The slot that holds a fingerprint, or the free one where it belongs. */
function slotOf(slots: Float64Array, wanted: number): number {
  const mask = slots.length - 1
  let slot = wanted & mask
  while (slots[slot] !== 0 && slots[slot] !== wanted) slot = (slot + 1) & mask
  return slot
}

/** Remembers a million ids in 16 MB, a fraction of what a Set of strings takes. */
export class IdSet {
  #slots = new Float64Array(1024)
  #size = 0

  has(id: string): boolean {
    return this.#slots[slotOf(this.#slots, fingerprint(id))] !== 0
  }

  add(id: string): void {
    const added = fingerprint(id)
    const slot = slotOf(this.#slots, added)
    if (this.#slots[slot] === 0) this.#size += 1
    this.#slots[slot] = added
    if (this.#size > this.#slots.length * 0.75) this.#grow()
  }

  #grow(): void {
    const wider = new Float64Array(this.#slots.length * 2)
    for (const held of this.#slots) if (held !== 0) wider[slotOf(wider, held)] = held
    this.#slots = wider
  }
}
