import { soakHalf } from './testing/soak.ts'

soakHalf(3)
