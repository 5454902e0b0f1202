import { Button } from '@mantine/core'
import { ModalsProvider } from '@mantine/modals'
import { IconBuildingOff } from '@tabler/icons-react'
import { useRouter } from '@tanstack/react-router'
import { t } from 'i18next'
import { useCallback, useEffect, useState, type ReactNode } from 'react'
import { useQuery } from 'urql'
import { hasCode } from '@/lib/api/errors'
import type { Right } from '@/lib/api/graphql'
import { setLanguage } from '@/lib/i18n/language'
import { SessionContext, SessionQuery } from '@/lib/session'
import { Empty, Pending } from '@/ui/states'
import { openNewBrand } from './NewBrand'
import { Shell } from './Shell'
import { useSignOut } from './useSignOut'

/** Lets only a signed-in person through, and tells the pages who they are and which brand they look at. */
export function SignedIn() {
  const router = useRouter()
  const [{ data, error }] = useQuery({ query: SessionQuery })
  const [brandId, setBrandId] = useState(() => localStorage.getItem('brand'))
  const switchBrand = useCallback((id: string) => {
    localStorage.setItem('brand', id)
    setBrandId(id)
  }, [])

  const signedOut = hasCode(error, 'UNAUTHENTICATED')
  useEffect(() => {
    const { href, pathname } = router.latestLocation
    if (!signedOut || pathname === '/sign-in') return
    void router.navigate({ to: '/sign-in', search: { next: href === '/' ? undefined : href }, replace: true })
  }, [signedOut, router])

  const language = data?.me.language
  useEffect(() => {
    if (language) setLanguage(language)
  }, [language])

  if (!data) return <Pending error={signedOut ? undefined : error} />
  const brand = data.brands.find(({ id }) => id === brandId) ?? data.brands[0]
  if (!brand)
    return (
      <Dialogs>
        <NoBrand isOperator={data.me.isOperator} onCreated={switchBrand} />
      </Dialogs>
    )
  const can = (right: Right) => brand.myRights.includes(right)
  return (
    <SessionContext value={{ ...data, brand, can, switchBrand }}>
      <Dialogs>
        <Shell key={brand.id} />
      </Dialogs>
    </SessionContext>
  )
}

function Dialogs({ children }: { children: ReactNode }) {
  const modalProps = {
    radius: 'lg',
    padding: 'lg',
    xOffset: 8,
    overlayProps: { backgroundOpacity: 0.4 },
    transitionProps: { duration: 100, exitDuration: 0 },
    closeButtonProps: { 'aria-label': t('common.close') },
  }
  return <ModalsProvider modalProps={modalProps}>{children}</ModalsProvider>
}

function NoBrand({ isOperator, onCreated }: { isOperator: boolean; onCreated: (id: string) => void }) {
  const signOut = useSignOut()
  return (
    <Empty icon={IconBuildingOff} title={t('shell.noBrand')} hint={t('shell.noBrandHint')}>
      {isOperator && <Button onClick={() => openNewBrand(onCreated)}>{t('shell.newBrand')}</Button>}
      <Button variant="default" onClick={signOut}>
        {t('shell.signOut')}
      </Button>
    </Empty>
  )
}
