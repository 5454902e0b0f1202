import { Group, Text } from '@mantine/core'
import { t } from 'i18next'
import { toConversation } from '@/features/messages/search'
import { OutsideLink } from '@/features/web/OutsideLink'
import { Ago } from '@/ui/Ago'
import { TextLink } from '@/ui/links'
import { FindingActions } from './FindingActions'
import { Quote } from './Quote'
import type { Finding } from './watchFields'

/** A finding's evidence, and the ways to settle it. */
export function FindingView({ finding, onSettled }: { finding: Finding; onSettled?: () => void }) {
  const { evidence, previousEvidence, seenAt, link, task, channel, watch } = finding
  const fetched = (
    <>
      {t('watches.fetched')} <Ago time={seenAt} />
    </>
  )
  return (
    <>
      <Quote label={t('watches.evidence')} note={fetched}>
        {evidence}
      </Quote>
      {previousEvidence && <Quote label={t('watches.previousEvidence')}>{previousEvidence}</Quote>}
      {(link || task || channel) && (
        <Group gap="4px 20px">
          {link && (
            <Text truncate>
              <OutsideLink address={link} />
            </Text>
          )}
          {task && (
            <TextLink to="/tasks/$taskId" params={{ taskId: task.id }}>
              {t('decisions.openTask')}
            </TextLink>
          )}
          {channel && <TextLink {...toConversation(channel.id)}>{t('watches.openConversation')}</TextLink>}
        </Group>
      )}
      {watch.canEdit ? (
        <FindingActions finding={finding} onSettled={onSettled} />
      ) : (
        <Text c="dimmed">{t('watches.cannotSettle')}</Text>
      )}
    </>
  )
}
