import { Box, Group, Loader, Text } from '@mantine/core'
import { t } from 'i18next'
import { Remedy } from '@/features/members/HoldNotice'
import { StopButton } from '@/features/work/EntryActions'
import { RunSteps } from '@/features/work/RunSteps'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import type { Channel } from './channelFields'
import classes from './MessageView.module.css'

/** The answers that members still owe in one thread, or in the channel itself. */
export function PendingAnswers({ channel, threadId }: { channel: Channel; threadId: string | null }) {
  const owed = channel.work.filter((entry) => entry.threadId === threadId)
  return owed.map(({ id, member, state, since, reason, canStop }) => (
    <div key={id} className={classes.card}>
      <Group gap="xs" align="flex-start">
        <Face account={member.account} size={22} />
        <Box flex="1 1 11rem" miw={0}>
          <div>
            <b>
              <AccountName account={member.account} face={false} />
            </b>{' '}
            {t(state === 'WORKING' ? 'messages.answering' : 'messages.willAnswer')}
            {state === 'WORKING' && (
              <Loader type="dots" size={16} color="blue" display="inline-flex" ml={8} aria-hidden />
            )}
          </div>
          <Text size="xs" c="dimmed">
            <Ago time={since} />
            {reason && ` · ${reason.text}`}
          </Text>
        </Box>
        <Group gap="xs">
          {reason && <Remedy code={reason.code} memberId={member.id} />}
          {canStop && <StopButton entryId={id} />}
        </Group>
      </Group>
      {state === 'WORKING' && <RunSteps entryId={id} />}
    </div>
  ))
}
