import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { Doorway } from '@/features/access/Doorway'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'

export const TrialFields = graphql(`
  fragment TrialFields on SignOnTrial {
    name
    emailVerified
    groups
    groupsWithheld
    places {
      group
      brandName
      role {
        name
      }
    }
  }
`)

export function Trial({ email, trial }: { email: string; trial: ResultOf<typeof TrialFields> }) {
  const { name, emailVerified, groups, groupsWithheld, places } = trial
  const roles = places.map(({ group, brandName, role }) =>
    t('signin.trialPlace', { role: role.name, brand: brandName, group }),
  )
  return (
    <Doorway title={t('signin.trialTitle')} hint={t('signin.trialHint')}>
      <Said label={t('signin.trialPerson')} lines={[name, email].filter(Boolean)} />
      {!emailVerified && <Notice>{t('signin.trialUnverified')}</Notice>}
      <Said label={t('signin.trialGroups')} lines={groups} />
      {groupsWithheld && <Notice>{t('signin.trialWithheld')}</Notice>}
      <Said label={t('signin.trialRoles')} lines={roles} />
      <ButtonLink to="/settings/{-$section}" params={{ section: 'sign-on' }} replace>
        {t('signin.backToSettings')}
      </ButtonLink>
    </Doorway>
  )
}

function Said({ label, lines }: { label: string; lines: string[] }) {
  return (
    <Stack gap={2}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{lines.join('\n') || t('signin.none')}</Text>
    </Stack>
  )
}
