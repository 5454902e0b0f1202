import { Checkbox, Stack, TagsInput, Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import type { Delegable, Delegation } from './delegationsQuery'
import { useFolders } from './useFolders'

const GrantDelegation = graphql(`
  mutation GrantDelegation($memberId: ID!, $input: DelegationInput!) {
    grantDelegation(memberId: $memberId, input: $input) {
      id
    }
  }
`)
const ChangeDelegation = graphql(`
  mutation ChangeDelegation($id: ID!, $input: DelegationInput!) {
    changeDelegation(id: $id, input: $input) {
      id
    }
  }
`)

interface FormProps {
  memberId: string
  name: string
  delegable: Delegable
  former?: Delegation
}

export function DelegationForm({ memberId, name, delegable: { mailboxes, hasCalendar }, former }: FormProps) {
  const [grant] = useAction(GrantDelegation)
  const [change] = useAction(ChangeDelegation)
  const [folders, loadFolders] = useFolders(mailboxes)
  const form = useForm({
    initialValues: {
      mailboxIds: former?.details?.mailboxIds ?? [],
      calendar: former?.calendar ?? false,
      privateFolders: former?.details?.privateFolders ?? [],
      privateSenders: former?.details?.privateSenders.join('\n') ?? '',
    },
  })
  const field = form.getInputProps

  async function submit(values: typeof form.values) {
    const input = { ...values, privateSenders: values.privateSenders.split('\n') }
    if (!(await (former ? change({ id: former.id, input }, form) : grant({ memberId, input }, form)))) return
    closeDialog()
    announce(former ? t('common.saved') : t('delegation.granted', { name }))
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={former ? undefined : t('delegation.grant')}>
      <Text c="dimmed">{t('delegation.terms', { name })}</Text>
      {mailboxes.length > 0 && (
        <Checkbox.Group label={t('delegation.opens', { name })} {...field('mailboxIds')}>
          <Stack gap={8} my={6}>
            {mailboxes.map(({ id, address }) => (
              <Checkbox key={id} value={id} label={address} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <Checkbox
        label={t('calendar.title')}
        description={t(hasCalendar ? 'delegation.calendarHint' : 'delegation.noCalendar')}
        disabled={!hasCalendar}
        {...field('calendar', { type: 'checkbox' })}
      />
      {mailboxes.length > 0 && (
        <>
          <TagsInput
            label={t('delegation.privateFolders')}
            description={t('delegation.privateFoldersHint')}
            data={folders}
            splitChars={[]}
            onDropdownOpen={loadFolders}
            {...field('privateFolders')}
          />
          <Textarea
            label={t('delegation.privateSenders')}
            description={t('delegation.privateSendersHint', { name })}
            autosize
            minRows={2}
            {...exactText}
            {...field('privateSenders')}
          />
        </>
      )}
      {former && <Notice tone="gray">{t('delegation.narrowing')}</Notice>}
    </Form>
  )
}
