import { Select, Stack } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import type { MemberValues } from '@/features/members/memberValues'
import type { Template } from '@/features/templates/templateQuery'
import { Fact, Facts } from '@/ui/Facts'
import { Lines } from '@/ui/Lines'
import { TextLink } from '@/ui/links'
import { Panel } from '@/ui/Page'
import { NeedsModule } from './NeedsModule'
import { byArea, type Profile } from './profileQuery'
import type { Start } from './useStart'

interface BasisProps {
  form: UseFormReturnType<MemberValues>
  start: Start
  template?: Template
  /** Whether the profile cannot be changed. */
  fixed?: boolean
}

const bansOf = ({ never, proposal }: Profile) => [
  ...never.map((effect) => t(`permissions.effect.${effect}`)),
  ...proposal.forbidden.map(({ title, connection }) => `${title} (${connection})`),
]

/** The job profile, and what it and a template bring that the form has no field for. */
export function Basis({ form, start, template, fixed }: BasisProps) {
  const profile = start.find(form.values.profileKey)
  const groups = byArea(start.profiles.filter((each) => each.available || each === profile)).map((area) => ({
    group: area.title,
    items: area.profiles.map(({ key, title }) => ({ value: key, label: title })),
  }))
  const bans = profile ? bansOf(profile) : []
  const hint = profile ? (
    <>
      {t('hiring.profileHint')}{' '}
      <TextLink
        to="/team/handbooks/$profileKey"
        params={{ profileKey: profile.key }}
        target="_blank"
        inherit
        underline="always"
      >
        {t('handbooks.read')}
      </TextLink>
    </>
  ) : (
    t('hiring.noProfileHint')
  )
  return (
    <Panel>
      <Stack>
        <Select
          label={t('members.jobProfile')}
          description={hint}
          data={[{ value: '', label: t('hiring.noProfile') }, ...groups]}
          maxDropdownHeight={360}
          readOnly={fixed}
          {...form.getInputProps('profileKey')}
          onChange={(key) => start.follow(form, key ?? '')}
        />
        {profile && <NeedsModule profile={profile} />}
        {(profile || template?.instruction || !!template?.bans.length) && (
          <Facts>
            {profile && (
              <Fact label={t('hiring.limits')}>
                <Lines lines={profile.limits} />
              </Fact>
            )}
            {bans.length > 0 && <Fact label={t('hiring.never')}>{bans.join(' · ')}</Fact>}
            {!!profile?.closed.length && (
              <Fact label={t('hiring.closed')}>
                {profile.closed.map((scope) => t(`permissions.scope.${scope}`)).join(' · ')}
              </Fact>
            )}
            {!!template?.bans.length && (
              <Fact label={t('hiring.templateBans')}>
                <Lines lines={template.bans} />
              </Fact>
            )}
            {template?.instruction && <Fact label={t('hiring.instruction')}>{template.instruction}</Fact>}
          </Facts>
        )}
      </Stack>
    </Panel>
  )
}
