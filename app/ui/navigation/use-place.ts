import { useMemo } from 'react'
import { useLocation } from 'react-router-dom'
import { type Place, placeOf } from '#domain/site/routes.ts'

export function usePlace(): Place {
  const { pathname } = useLocation()
  return useMemo(() => placeOf(pathname), [pathname])
}
