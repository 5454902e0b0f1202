import { Button, Group, Stack, Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { announce } from '@/lib/toast'
import { Notice } from '@/ui/Notice'
import { Pending } from '@/ui/states'
import { EffectFields, ValueFields } from './effectFields'
import { Sheet, Values } from './Sheet'
import { outliving } from './useApprove'

const WhatWasSent = graphql(
  `
    query WhatWasSent($taskId: ID!) {
      task(id: $taskId) {
        id
        effects {
          ...EffectFields
          fields {
            ...ValueFields
          }
        }
      }
    }
  `,
  [EffectFields, ValueFields],
)

export const SettleOutcome = graphql(`
  mutation SettleOutcome($effectId: ID!, $happened: Boolean!, $note: String) {
    settleOutcome(effectId: $effectId, happened: $happened, note: $note) {
      id
    }
  }
`)

interface OutcomeProps {
  taskId: string
  effectId: string
  onSettled?: () => void
}

/** A step that left without an answer. A person looks in the other system and says what they found. */
export function UnknownOutcome({ taskId, effectId, onSettled }: OutcomeProps) {
  const [{ data, error }] = useQuery({ query: WhatWasSent, variables: { taskId }, requestPolicy: 'network-only' })
  const [settle, busy] = useAction(SettleOutcome)
  const form = useForm({ initialValues: { note: '' } })
  const effect = data?.task?.effects.find(({ id }) => id === effectId)
  if (!data) return <Pending error={error} />

  async function say(happened: boolean) {
    if (!(await settle({ effectId, happened, note: form.values.note.trim() || null }, outliving(form)))) return
    announce(t('approvals.outcome.settled'))
    onSettled?.()
  }

  return (
    <Stack gap="sm">
      <Notice>
        <Text>{t('approvals.outcome.unknown')}</Text>
        {effect?.problem && (
          <Text size="xs" mt={4}>
            {effect.problem}
          </Text>
        )}
      </Notice>
      {effect && (
        <div>
          <Sheet
            title={effect.title}
            detail={effect.sentAt && t('approvals.outcome.sent', { time: formatTime(effect.sentAt) })}
            aside={<Text fw={500}>{effect.summary}</Text>}
          >
            {effect.fields && <Values fields={effect.fields} />}
          </Sheet>
        </div>
      )}
      {effect?.canDecide && (
        <>
          <Textarea label={t('approvals.outcome.note')} autosize minRows={2} {...form.getInputProps('note')} />
          <Group gap="xs">
            <Button variant="default" disabled={busy} onClick={() => say(true)}>
              {t('approvals.outcome.happened')}
            </Button>
            <Button variant="default" disabled={busy} onClick={() => say(false)}>
              {t('approvals.outcome.didNot')}
            </Button>
          </Group>
        </>
      )}
    </Stack>
  )
}
