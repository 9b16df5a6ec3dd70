import type { Middleware } from 'koa'
import helmet from 'koa-helmet'

/** Nothing but a page may run or load anything. Pages set their own policy. */
const COMMON = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  },
  referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
  xFrameOptions: { action: 'deny' },
  // For Flash and Internet Explorer, or for links to other hosts. A first visit would pay for them in every answer.
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
} as const

export function securityHeaders(): Middleware {
  const overHttps = helmet({ ...COMMON, strictTransportSecurity: { includeSubDomains: false } })
  // Over plain http, as on a venue's LAN, browsers ignore these three and complain of them.
  const overHttp = helmet({
    ...COMMON,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  })
  return (ctx, next) => (ctx.secure ? overHttps : overHttp)(ctx, next)
}
