import type { ComponentProps, ReactNode } from 'react'
import { type To, useHref, useLinkClickHandler } from 'react-router-dom'

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: To
}

/** The router's own `Link` brings its framework mode's prefetching into the first load; its hooks do not. */
export function Link({ to, onClick, ...props }: LinkProps): ReactNode {
  const follow = useLinkClickHandler(to, { target: props.target })
  return (
    <a
      {...props}
      href={useHref(to)}
      onClick={(event) => {
        onClick?.(event)
        if (!event.defaultPrevented) follow(event)
      }}
    />
  )
}
