import { List, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import type { Search } from './search'

const ErasePerson = graphql(`
  mutation ErasePerson($email: String!, $confirmation: String!, $names: [String!], $addresses: [String!]) {
    erasePerson(email: $email, confirmation: $confirmation, names: $names, addresses: $addresses) {
      id
    }
  }
`)

export function EraseForm({ search, onStarted }: { search: Search; onStarted: (id: string) => void }) {
  const { email, names, addresses, hasAccount, openTasks, openApprovals } = search
  const [erase] = useAction(ErasePerson)
  const form = useForm({ initialValues: { confirmation: '' }, validate: { confirmation: checkFilled } })

  async function submit({ confirmation }: typeof form.values) {
    const started = await erase({ email, names, addresses, confirmation }, form)
    if (!started) return
    closeDialog()
    onStarted(started.erasePerson.id)
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={t('privacy.eraseNow')} destructive>
      <List spacing={6} size="sm">
        <List.Item>{t('privacy.eraseTexts')}</List.Item>
        {hasAccount && <List.Item>{t('privacy.eraseAccount')}</List.Item>}
        {openTasks > 0 && <List.Item>{t('privacy.openTasks', { count: openTasks })}</List.Item>}
        {openApprovals > 0 && <List.Item>{t('privacy.openApprovals', { count: openApprovals })}</List.Item>}
        <List.Item>{t('privacy.eraseOutside')}</List.Item>
      </List>
      <TextInput
        label={t('privacy.confirmation', { email })}
        inputMode="email"
        data-autofocus
        {...exactText}
        {...form.getInputProps('confirmation')}
      />
    </Form>
  )
}
