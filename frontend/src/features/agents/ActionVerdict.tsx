import { Box, Button, Group, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconCheck, IconX } from '@tabler/icons-react'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import type { Action } from './agentFields'

const ApproveAgentAction = graphql(`
  mutation ApproveAgentAction($id: ID!, $confirmation: String) {
    approveAgentAction(id: $id, confirmation: $confirmation) {
      id
    }
  }
`)

const RejectAgentAction = graphql(`
  mutation RejectAgentAction($id: ID!) {
    rejectAgentAction(id: $id) {
      id
    }
  }
`)

const SettleAgentAction = graphql(`
  mutation SettleAgentAction($id: ID!, $happened: Boolean!) {
    settleAgentAction(id: $id, happened: $happened) {
      id
    }
  }
`)

interface VerdictProps {
  action: Action
  /** Only a list has one. There, a toast says what became of an action that has gone. */
  aside?: ReactNode
}

/** A refusal comes as a toast, which outlasts an action that another window has decided. */
export function ActionVerdict({ action: { id, title, confirmation }, aside }: VerdictProps) {
  const [approve, approving] = useAction(ApproveAgentAction)
  const [reject, rejecting] = useAction(RejectAgentAction)
  const form = useForm({ initialValues: { confirmation: '' } })

  async function yes() {
    if ((await approve({ id, ...form.values })) && aside) announce(t('approvals.approved', { title }))
  }

  async function no() {
    if ((await reject({ id })) && aside) announce(t('approvals.rejected', { title }))
  }

  return (
    <>
      {confirmation && (
        <TextInput
          label={t('approvals.confirm', { word: confirmation })}
          {...exactText}
          {...form.getInputProps('confirmation')}
        />
      )}
      <Group gap="xs">
        <Button
          color={confirmation ? 'red' : undefined}
          leftSection={<IconCheck size={16} />}
          loading={approving}
          disabled={rejecting}
          // The second half of a double click may land on the action that comes next.
          onClick={(event) => event.detail <= 1 && yes()}
        >
          {t('approvals.approve')}
        </Button>
        <Button variant="default" leftSection={<IconX size={16} />} disabled={approving || rejecting} onClick={no}>
          {t('approvals.reject')}
        </Button>
        <Box ml="auto">{aside}</Box>
      </Group>
    </>
  )
}

/** An action that left without an answer. Its person looks in the other system and says what they found. */
export function ActionOutcome({ action: { id, problem }, aside }: VerdictProps) {
  const [settle, busy] = useAction(SettleAgentAction)

  async function say(happened: boolean) {
    if ((await settle({ id, happened })) && aside) announce(t('approvals.outcome.settled'))
  }

  return (
    <Stack gap="sm">
      <Notice>
        {t('approvals.outcome.unknown')} {problem}
      </Notice>
      <Group gap="xs">
        <Button variant="default" disabled={busy} onClick={() => say(true)}>
          {t('approvals.outcome.happened')}
        </Button>
        <Button variant="default" disabled={busy} onClick={() => say(false)}>
          {t('approvals.outcome.didNot')}
        </Button>
        <Box ml="auto">{aside}</Box>
      </Group>
    </Stack>
  )
}
