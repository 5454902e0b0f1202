import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { BackLink, ButtonLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing } from '@/ui/states'
import { Describe } from './Describe'
import { Gallery } from './Gallery'
import { HireForm } from './HireForm'
import { readDescribed } from './suggestion'

/** The three ways in, or the form that the chosen one leads to. */
export function HirePage() {
  const { can, brand } = useSession()
  const search = useSearch({ from: '/shell/team/hire' })
  const { profile, template, from } = search
  if (!can('TEAM_MANAGE')) return <Missing />

  const suggestion = from === 'draft' ? readDescribed(brand.id).suggestion : undefined
  if (profile || template || suggestion || from === 'scratch') {
    const back = <BackLink to="/team/hire">{t('hiring.startOver')}</BackLink>
    return (
      <Page title={t(suggestion ? 'hiring.review' : 'hiring.newMember')} width="narrow" back={back}>
        <HireForm key={JSON.stringify(search)} profileKey={profile} templateId={template} suggestion={suggestion} />
      </Page>
    )
  }

  const scratch = (
    <ButtonLink to="/team/hire" search={{ from: 'scratch' }} variant="default">
      {t('hiring.fromScratch')}
    </ButtonLink>
  )
  return (
    <Page title={t('members.hire')} back={<BackLink to="/team">{t('members.title')}</BackLink>} actions={scratch}>
      <Describe />
      <Gallery />
    </Page>
  )
}
