function siteOf(address = ''): string {
  return URL.canParse(address) ? new URL(address).hostname.replace(/^www\./, '') : ''
}

/** Only the site's name is kept. It is null where that is one of the shop's own addresses. */
export function referrerOf(referrer: string, ownAddresses: (string | undefined)[]): string | null {
  const site = siteOf(referrer)
  return site && ownAddresses.map(siteOf).includes(site) ? null : site
}
