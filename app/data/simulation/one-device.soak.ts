import { soakHalf } from './testing/soak.ts'

soakHalf(1)
