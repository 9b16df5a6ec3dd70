import type { ReactNode } from 'react'
import { Link, type LinkProps } from 'react-router-dom'
import { pathTo, type RouteName } from '#domain/site/routes.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { css } from '#styled/css'

/** The look of a link inside running text. */
export const textLink = css({
  color: 'brand',
  fontWeight: 640,
  textDecoration: 'underline',
  textUnderlineOffset: '0.2em',
})

interface Props extends Omit<LinkProps, 'to'> {
  to: RouteName
  /** A product's name, or the path of a screen inside the route. */
  param?: string
  query?: Record<string, string>
  hash?: string
}

/** A link to a route in the current language. */
export function RouteLink({ to, param, query, hash, ...props }: Props): ReactNode {
  const pathname = pathTo(to, useLanguage(), param)
  return <Link to={{ pathname, search: query && String(new URLSearchParams(query)), hash }} {...props} />
}
