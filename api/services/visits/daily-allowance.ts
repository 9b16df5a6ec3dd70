import { shopDay } from '#domain/days.ts'

/** The bytes that may be stored each day, by the server's calendar: a visit can claim any day. */
export class DailyAllowance {
  #day = ''
  #spent = 0

  constructor(private readonly bytesPerDay: number) {}

  /** Stores only if there is room, and resolves to whether it did. What was not stored costs nothing. */
  async spend(bytes: number, store: () => Promise<boolean>): Promise<boolean> {
    const today = shopDay(new Date())
    if (today !== this.#day) [this.#day, this.#spent] = [today, 0]
    if (this.#spent + bytes > this.bytesPerDay) return false
    this.#spent += bytes
    let isStored = false
    try {
      isStored = await store()
      return isStored
    } finally {
      if (!isStored && today === this.#day) this.#spent -= bytes
    }
  }
}
