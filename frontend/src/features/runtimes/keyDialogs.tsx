import { Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { ShownOnce } from '@/ui/ShownOnce'
import { Limits } from './Limits'

const AttachRuntime = graphql(`
  mutation AttachRuntime($memberId: ID!) {
    made: attachRuntime(memberId: $memberId) {
      key
      url
    }
  }
`)
const ReplaceRuntimeKey = graphql(`
  mutation ReplaceRuntimeKey($memberId: ID!) {
    made: replaceRuntimeKey(memberId: $memberId) {
      key
      url
    }
  }
`)

export const openAttach = (memberId: string, name: string) =>
  openDialog(t('runtimes.attach'), <KeyForm memberId={memberId} newcomer={name} />, 'lg')

export const openReplace = (memberId: string) =>
  openDialog(t('runtimes.replace'), <KeyForm memberId={memberId} />, 'lg')

/** `newcomer` is the name of a member that has no runtime yet. */
function KeyForm({ memberId, newcomer }: { memberId: string; newcomer?: string }) {
  const [make] = useAction(newcomer ? AttachRuntime : ReplaceRuntimeKey)
  const [made, setMade] = useState<{ key: string; url: string }>()
  const form = useForm()
  if (made)
    return <ShownOnce label={t('runtimes.key')} secret={made.key} hint={t('runtimes.keyHint', { url: made.url })} />
  return (
    <Form
      form={form}
      onSubmit={async () => setMade((await make({ memberId }, form))?.made)}
      onCancel={closeDialog}
      submitLabel={t(newcomer ? 'runtimes.attachNow' : 'runtimes.replace')}
      destructive={!newcomer}
    >
      <Text>{newcomer ? t('runtimes.attachHint', { name: newcomer }) : t('runtimes.replaceHint')}</Text>
      {newcomer && <Limits />}
    </Form>
  )
}
