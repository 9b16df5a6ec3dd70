import { readFileSync } from 'node:fs'
import type { IncomingHttpHeaders } from 'node:http'
import { isIPv4, isIPv6 } from 'node:net'
import { unescape as percentDecode } from 'node:querystring'
import { getCountryForTimezone } from 'countries-and-timezones'
import { type CityResponse, Reader } from 'mmdb-lib'
import { readCountry } from '#domain/places/read-country.ts'
import { clipLine } from '#domain/text.ts'
import type { Visit } from '#domain/visits/statistics.ts'
import { OperatorError } from '../../errors.ts'

type Location = Pick<Visit, 'country' | 'city'>

/** Who is asking. The address is looked up and then forgotten. */
export interface Caller {
  ip: string
  headers: IncomingHttpHeaders
}

export type Locator = (caller: Caller, timeZone: string) => Location

/** Each proxy's names for the country and the city: Cloudflare, CloudFront, Vercel, then one's own. */
const PROXY_HEADERS = [
  ['cf-ipcountry', 'cf-ipcity'],
  ['cloudfront-viewer-country', 'cloudfront-viewer-city'],
  ['x-vercel-ip-country', 'x-vercel-ip-city'],
  ['x-geo-country', 'x-geo-city'],
] as const

const NAME_LENGTH = 100
/** A character takes up to nine once it is percent-encoded. */
const HEADER_LENGTH = 9 * NAME_LENGTH

function locationOf(country: string | undefined, city = ''): Location | undefined {
  const code = country && readCountry(clipLine(country, NAME_LENGTH))?.code
  return code ? { country: code, city: clipLine(city, NAME_LENGTH) || null } : undefined
}

/** Proxies send a name percent-encoded, or as UTF-8 that Node has read as Latin-1. */
function headerText(value: string | string[] = ''): string {
  const sent = String(value).slice(0, HEADER_LENGTH)
  const asUtf8 = Buffer.from(sent, 'latin1').toString()
  return percentDecode(asUtf8.includes('\ufffd') ? sent : asUtf8)
}

function fromProxy(headers: IncomingHttpHeaders): Location | undefined {
  return PROXY_HEADERS.map(([country, city]) =>
    locationOf(headerText(headers[country]), headerText(headers[city])),
  ).find(Boolean)
}

function fromDatabase(database: Reader<CityResponse>, ip: string): Location | undefined {
  const address = ip.replace(/^::ffff:(?=\d+\.)/i, '')
  const isCovered = isIPv4(address) || (isIPv6(address) && database.metadata.ipVersion === 6)
  const found = isCovered ? database.get(address) : null
  return locationOf(found?.country?.iso_code, found?.city?.names?.en)
}

function openDatabase(path: string): Reader<CityResponse> {
  try {
    return new Reader(readFileSync(path))
  } catch (cause) {
    throw new OperatorError(`GEOIP_DB must name a readable MMDB file, and ${path} is not one.`, { cause })
  }
}

export function createLocator(settings: { trustProxy: boolean; geoipDb?: string | undefined }): Locator {
  const database = settings.geoipDb ? openDatabase(settings.geoipDb) : undefined
  return ({ ip, headers }, timeZone) =>
    (settings.trustProxy ? fromProxy(headers) : undefined) ??
    (database && fromDatabase(database, ip)) ??
    locationOf(getCountryForTimezone(timeZone)?.id) ?? { country: null, city: null }
}
