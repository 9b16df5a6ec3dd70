// The entry that the server loads: together these make the domain's `SiteRenderer`.
export { renderPage } from './render-page.tsx'
export { SECURITY_POLICY as contentSecurityPolicy } from './security-policy.ts'
export { renderRobots, renderSitemap } from './sitemap.ts'
