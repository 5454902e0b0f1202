import { Button, Group, Stack, Text } from '@mantine/core'
import { IconEye, IconEyeOff } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { keepRowFocus } from '@/features/decisions/keepRowFocus'
import { LetterView } from '@/features/letters/LetterView'
import { Missing, Pending } from '@/ui/states'
import { Aftermath } from './Aftermath'
import type { Approval } from './approvalQuery'
import { ChangeForm } from './ChangeForm'
import { Grounds, RawData, Warnings } from './Grounds'
import { MayHaveHappened } from './MayHaveHappened'
import { OnBehalf } from './OnBehalf'
import { NewerMail } from './NewerMail'
import { Preview } from './Preview'
import { useApproval, type Masks } from './useApproval'
import { RejectForm, Verdict } from './Verdict'

interface ViewProps {
  onTask?: boolean
  onSettled?: () => void
}

/** Loads an approval. Give it the id as its key, so that nothing typed or revealed carries over to another. */
export function LoadedApproval({ id, ...props }: ViewProps & { id: string }) {
  const { approval, masks, error } = useApproval(id)
  if (!approval) return approval === null && !error ? <Missing /> : <Pending error={error} />
  return <ApprovalView approval={approval} masks={masks} {...props} />
}

export function ApprovalView({ approval, masks, onTask, onSettled }: ViewProps & { approval: Approval; masks: Masks }) {
  const [chosen, choose] = useState<'change' | 'reject'>()
  const pending = approval.state === 'PENDING'
  const mode = pending && (chosen ?? 'judge')

  function onClose() {
    keepRowFocus()
    choose(undefined)
  }

  const props = { approval, onSettled, onClose }
  const maskSwitch = (approval.masked || masks.lifted) && <MaskSwitch masks={masks} />
  return (
    <Stack gap="sm">
      {pending && <MayHaveHappened approval={approval} onSettled={onSettled} />}
      {pending ? <Warnings approval={approval} /> : <Aftermath approval={approval} />}
      <OnBehalf approval={approval} />
      {/* The task's own page has the mail below, so there it is repeated only for an answer to it. */}
      {approval.letter && (approval.mail || !onTask) && <LetterView letter={approval.letter} bounded />}
      {mode === 'change' ? (
        <ChangeForm {...props}>{maskSwitch}</ChangeForm>
      ) : (
        <>
          <Preview approval={approval} />
          <Group gap="xs" justify="space-between" align="flex-start" mt={-4}>
            <RawData approval={approval} />
            {maskSwitch}
          </Group>
        </>
      )}
      <Grounds approval={approval} onTask={onTask} />
      {mode === 'judge' && <Verdict approval={approval} onSettled={onSettled} onChoose={choose} />}
      {mode === 'reject' && <NewerMail approval={approval} />}
      {mode === 'reject' && <RejectForm {...props} />}
    </Stack>
  )
}

function MaskSwitch({ masks: { lifted, busy, toggle } }: { masks: Masks }) {
  const Picture = lifted ? IconEyeOff : IconEye
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      <Text size="xs" c="dimmed">
        {t(lifted ? 'approvals.revealed' : 'approvals.masked')}
      </Text>
      <Button
        variant="default"
        size="compact-xs"
        h={24}
        leftSection={<Picture size={14} />}
        loading={busy}
        onClick={toggle}
      >
        {t(lifted ? 'approvals.hide' : 'approvals.reveal')}
      </Button>
    </Group>
  )
}
