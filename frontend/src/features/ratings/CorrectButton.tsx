import { Button } from '@mantine/core'
import { IconFlag } from '@tabler/icons-react'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { ReasonForm } from './ReasonForm'

const CorrectEffect = graphql(`
  mutation CorrectEffect($id: ID!, $reason: String!) {
    correctEffect(id: $id, reason: $reason) {
      id
    }
  }
`)

export function CorrectButton({ effect: { id, title } }: { effect: { id: string; title: string } }) {
  return (
    <Button
      variant="subtle"
      color="gray"
      size="compact-xs"
      h={24}
      ml={-7}
      maw="none"
      leftSection={<IconFlag size={14} />}
      aria-label={t('ratings.wrongNamed', { title })}
      onClick={() => openDialog(t('ratings.wrongNamed', { title }), <CorrectionForm id={id} />)}
    >
      {t('ratings.wrong')}
    </Button>
  )
}

function CorrectionForm({ id }: { id: string }) {
  const [send] = useAction(CorrectEffect)

  async function correct(...input: Parameters<typeof send>) {
    if (!(await send(...input))) return
    announce(t('ratings.objected'))
    closeDialog()
  }

  return (
    <ReasonForm
      label={t('ratings.wrongPrompt')}
      hint={t('ratings.wrongHint')}
      submitLabel={t('ratings.object')}
      onSubmit={(reason, form) => correct({ id, reason }, form)}
      onClose={closeDialog}
    />
  )
}
