import { countriesIn } from '#domain/places/countries.ts'
import { OTHERS, type PageStats, type Visit } from '#domain/visits/statistics.ts'
import { type Column, type Sheet, sheetOf } from './sheet.ts'

/** The workbook is in Spanish, whatever the panel's language. */
export function visitSheets(visits: Visit[], pages: PageStats[]): Sheet[] {
  const names = new Map(countriesIn('es').map(({ code, name }) => [code, name]))
  const nameOf = (country: string | null): string => (country ? (names.get(country) ?? country) : '-')
  const visitColumns: Column<Visit>[] = [
    ['Fecha y hora', 'moment', 21, (visit) => visit.timestamp],
    ['Ciudad', 'text', 22, (visit) => visit.city ?? '-'],
    ['País', 'text', 20, (visit) => nameOf(visit.country)],
    ['Página', 'text', 36, (visit) => visit.path],
    ['Tiempo (segundos)', 'number', 20, (visit) => visit.timeSpent],
  ]
  const pageColumns: Column<PageStats>[] = [
    ['Página', 'text', 36, (page) => (page.path === OTHERS ? 'Otras páginas' : page.path)],
    ['Total de visitas', 'number', 18, (page) => page.totalVisits],
    ['Tiempo medio (segundos)', 'number', 26, (page) => Math.round(page.avgTimeSpent)],
    ['Última visita', 'moment', 21, (page) => page.lastVisit],
    ['Países principales', 'text', 44, (page) => page.topCountries.map(nameOf).join(', ') || '-'],
  ]
  return [sheetOf('Detailed Visits', visitColumns, visits), sheetOf('Statistics by Page', pageColumns, pages)]
}
