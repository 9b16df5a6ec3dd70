import type { Sheet } from './sheet.ts'
import { writeWorkbook } from './write-workbook.ts'

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'

addEventListener('message', ({ data }: MessageEvent<Sheet[]>) => {
  postMessage(new Blob([writeWorkbook(data)], { type: XLSX_TYPE }))
})
