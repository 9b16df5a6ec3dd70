import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { Paper } from '#domain/paper/paper.ts'
import { runDrawingJob } from './drawing-process.ts'
import type { Part } from './paper.ts'

export function renderPdf(paper: Omit<Paper<Part>, 'language' | 'pageLabel'>, i18n: I18n): Promise<Buffer> {
  const [page, pages] = ['{page}', '{pages}']
  const pageLabel = i18n._(msg`Page ${page} of ${pages}`)
  return runDrawingJob('drawPaper', { ...paper, language: i18n.locale, pageLabel })
}
