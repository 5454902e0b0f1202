import { SimpleGrid, Switch, Text } from '@mantine/core'
import { t } from 'i18next'
import type { Member } from '@/features/members/memberQuery'
import { permissions } from '@/features/permissions/texts'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { Panel, Section } from '@/ui/Page'
import classes from './autonomy.module.css'

const SetAutoPromotion = graphql(`
  mutation SetAutoPromotion($memberId: ID!, $enabled: Boolean!) {
    setAutoPromotion(memberId: $memberId, enabled: $enabled) {
      id
    }
  }
`)

const levels = keysOf(permissions.level)

/** How far a member has come, and how it gets further. */
export function Standing({ member, automatic }: { member: Member; automatic: boolean }) {
  const editable = useSession().can('TEAM_MANAGE') && member.status !== 'ARCHIVED'
  const [setAutomatic] = useAction(SetAutoPromotion)
  const { level } = member.permissions
  const step = levels.indexOf(level) + 1
  return (
    <Section title={t('autonomy.title')}>
      <SimpleGrid cols={{ md: 2 }}>
        <Panel>
          <Text size="lg" fw={600}>
            {t(`permissions.level.${level}`)}
          </Text>
          <div className={classes.ladder}>
            {levels.map((each, index) => (
              <span key={each} title={t(`permissions.level.${each}`)} data-reached={index < step || undefined} />
            ))}
          </div>
          <Text size="xs" c="dimmed">
            {t('autonomy.levelHint', { step, steps: levels.length })}
          </Text>
        </Panel>
        <Panel>
          <Switch
            label={t('autonomy.automatic')}
            description={t('autonomy.automaticHint')}
            checked={automatic}
            disabled={!editable}
            onChange={() => setAutomatic({ memberId: member.id, enabled: !automatic })}
          />
        </Panel>
      </SimpleGrid>
    </Section>
  )
}
