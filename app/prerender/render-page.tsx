import { text } from 'node:stream/consumers'
import { prerenderToNodeStream } from 'react-dom/static'
import { StaticRouter } from 'react-router-dom'
import { type Place, placeOf } from '#domain/site/routes.ts'
import type { Snapshot } from '#domain/site/snapshot.ts'
import { App } from '#shell/app.tsx'
import { headTags, PAGE_TAG, titleOf } from '#shell/head-tags.ts'
import { screenOf } from '#shell/screens.ts'
import { FirstSnapshot } from '#shop/snapshot.ts'
import { type PageFacts, PageFactsListener } from '#ui/navigation/page-meta.tsx'
import { BOOT_SCRIPT } from './boot-script.ts'
import { BARE_SHELL, STYLES, scriptTags } from './built-client.ts'
import { dataScript, escapeMarkup, openTag } from './markup.ts'
import { structuredData } from './structured-data.ts'

const DEFAULT_FACTS: PageFacts = {
  title: 'Bullcup',
  description: 'Premium reusable cups for festivals and events, custom printed in Europe.',
}

async function renderBody(pathname: string, snapshot: Snapshot): Promise<{ body: string; facts: PageFacts }> {
  let facts = DEFAULT_FACTS
  const onRender = (pageFacts: PageFacts): void => {
    facts = pageFacts
  }
  const { prelude } = await prerenderToNodeStream(
    <FirstSnapshot value={snapshot}>
      <StaticRouter location={{ pathname }}>
        <PageFactsListener value={{ onRender }}>
          <App />
        </PageFactsListener>
      </StaticRouter>
    </FirstSnapshot>,
    // Past this size React would move parts of the page into place with inline scripts.
    { progressiveChunkSize: Number.POSITIVE_INFINITY },
  )
  return { body: await text(prelude), facts }
}

function renderHead(facts: PageFacts, place: Place, snapshot: Snapshot): string {
  const tags = headTags(facts, place, snapshot)
  const url = tags.find(([, attributes]) => attributes.rel === 'canonical')?.[1].href
  const data = url ? structuredData(place, { title: facts.title, url }, snapshot) : []
  return [
    `<title>${escapeMarkup(titleOf(facts))}</title>`,
    ...tags.map(([name, attributes]) => openTag(name, { ...attributes, [PAGE_TAG]: '' })),
    `<script>${BOOT_SCRIPT}</script>`,
    `<style>${STYLES}</style>`,
    ...data.map((thing) => dataScript({ type: 'application/ld+json' }, thing)),
  ].join('')
}

function renderStart({ language, route }: Place, snapshot: Snapshot): string {
  const { file, area } = screenOf(route)
  const catalogs = ['core', area].map((name) => `../locales/${language}/${name}.po`)
  const scripts = `<template id="app-scripts">${scriptTags([file, ...catalogs])}</template>`
  return dataScript({ type: 'application/json', id: 'snapshot' }, snapshot) + scripts
}

export async function renderPage(pathname: string, snapshot: Snapshot): Promise<{ status: 200 | 404; html: string }> {
  const place = placeOf(pathname)
  const { body, facts } = await renderBody(pathname, snapshot)
  // Functions, because a replacement string would give meaning to a `$` in the owner's text.
  const html = BARE_SHELL.replace('lang="en"', `lang="${place.language}"`)
    .replace('</head>', () => `${renderHead(facts, place, snapshot)}</head>`)
    .replace('<div id="root"></div>', () => `<div id="root">${body}</div>${renderStart(place, snapshot)}`)
  return { status: facts.isMissing ? 404 : 200, html }
}
