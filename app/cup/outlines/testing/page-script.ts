import { findFineDetails } from '../checks.ts'
import { traceLettering } from '../lettering.ts'
import { identify, openPicture } from '../picture.ts'

Object.assign(window, { findFineDetails, identify, openPicture, traceLettering })
