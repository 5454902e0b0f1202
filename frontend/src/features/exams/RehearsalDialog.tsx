import { Button, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { closeDialog } from '@/ui/dialogs'
import { Pending } from '@/ui/states'
import { useRehearsals } from './examQueries'
import { RehearsalForm, type Change } from './RehearsalForm'
import { RehearsalView } from './RehearsalView'

const OwnInstruction = graphql(`
  query OwnInstruction($memberId: ID!) {
    member(id: $memberId) {
      id
      instructions {
        id
        layer
        content {
          text
        }
      }
    }
  }
`)

/** Opened from a form, it goes on to show the result, so that the form and its `change` stay beneath it. */
export function RehearsalDialog({ memberId, change }: { memberId: string; change?: Change }) {
  const [startedId, setStartedId] = useState<string>()
  const [{ data, error }] = useQuery({ query: OwnInstruction, variables: { memberId }, requestPolicy: 'network-only' })
  if (startedId) return <Started memberId={memberId} id={startedId} />
  if (!data?.member) return <Pending error={error} />
  const own = data.member.instructions.find(({ layer }) => layer === 'MEMBER')?.content.text ?? ''
  return <RehearsalForm memberId={memberId} own={own} change={change} onStarted={change ? setStartedId : closeDialog} />
}

function Started({ memberId, id }: { memberId: string; id: string }) {
  const { rehearsals, error } = useRehearsals(memberId)
  const rehearsal = rehearsals?.find((each) => each.id === id)
  if (!rehearsal) return <Pending error={error} />
  return (
    <Stack gap="sm">
      <RehearsalView rehearsal={rehearsal} />
      <Group justify="space-between" gap="xs">
        <Text size="xs" c="dimmed" flex="1 1 14rem">
          {t('exams.unsaved')}
        </Text>
        <Button variant="default" onClick={closeDialog}>
          {t('exams.backToForm')}
        </Button>
      </Group>
    </Stack>
  )
}
