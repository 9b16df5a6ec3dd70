import type { Router } from '@koa/router'

/** Routes are added by their whole path. Whatever is added to `owner` needs the owner's session. */
export interface Routers {
  open: Router
  owner: Router
}
