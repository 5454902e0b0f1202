import { Text } from '@mantine/core'
import { useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { NeedsModule } from '@/features/hiring/NeedsModule'
import { useSession } from '@/lib/session'
import { BackLink, ButtonLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { Handbook, Provenance } from './Handbook'
import { useHandbook } from './handbookQuery'

export function HandbookPage() {
  const { profileKey } = useParams({ from: '/shell/team/handbooks/$profileKey' })
  const hires = useSession().can('TEAM_MANAGE')
  const { book, error } = useHandbook(profileKey)
  if (!book) return book === null && !error ? <Missing /> : <Pending error={error} />

  const back = hires ? (
    <BackLink to="/team/hire">{t('members.hire')}</BackLink>
  ) : (
    <BackLink to="/team">{t('members.title')}</BackLink>
  )
  const hire = hires && book.available && (
    <ButtonLink to="/team/hire" search={{ profile: book.key }}>
      {t('handbooks.hire')}
    </ButtonLink>
  )
  return (
    <Page title={t('handbooks.of', { title: book.title })} width="narrow" back={back} actions={hire}>
      <Text c="dimmed" mt={-16}>
        {book.summary} {t('handbooks.cases', { count: book.caseCount })}
      </Text>
      <NeedsModule profile={book} />
      <Provenance book={book} />
      <Handbook book={book} />
    </Page>
  )
}
