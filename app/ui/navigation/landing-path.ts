import { createStore } from '../store.ts'

/** The first page that was shown, which is not the one asked for where the saved language took over. */
export const landingPath = createStore('/')
