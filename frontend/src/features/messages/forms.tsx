import { Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useColleagues } from '@/features/people/useColleagues'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { checkChosen, checkFilled, Form } from '@/ui/Form'
import type { Channel } from './channelFields'
import { Roster } from './Participants'
import { toConversation } from './search'
import { useOpenDirect } from './useOpenDirect'

export const SaveChannel = graphql(`
  mutation SaveChannel($input: ChannelInput!) {
    saveChannel(input: $input) {
      id
    }
  }
`)

export const openNewDirect = () => openDialog(t('messages.newDirect'), <DirectForm />)
export const openNewChannel = () => openDialog(t('messages.newChannel'), <ChannelForm />)
export const openChannelForm = (channel: Channel) =>
  openDialog(t('messages.editChannel'), <ChannelForm channel={channel} />)

function DirectForm() {
  const colleagues = useColleagues()
  const [open] = useOpenDirect()
  const form = useForm({
    initialValues: { accountIds: [] as string[] },
    validate: { accountIds: (ids) => checkChosen(ids[0] ?? null) },
  })
  const { accountIds } = form.values

  async function submit() {
    if (await open(accountIds, form)) closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={t('messages.openDirect')}>
      <Text c="dimmed">{t('messages.directHint')}</Text>
      <Roster
        accounts={accountIds.flatMap((id) => colleagues.find(id)?.account ?? [])}
        error={form.errors.accountIds}
        onChange={(id, listed) =>
          form.setFieldValue('accountIds', listed ? [...accountIds, id] : accountIds.filter((other) => other !== id))
        }
      />
    </Form>
  )
}

function ChannelForm({ channel }: { channel?: Channel }) {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [save] = useAction(SaveChannel)
  const form = useForm({
    initialValues: { name: channel?.name ?? '', topic: channel?.topic ?? '' },
    validate: { name: checkFilled },
  })

  async function submit(values: typeof form.values) {
    const saved = await save({ input: { ...values, brandId, id: channel?.id, archived: !!channel?.archived } }, form)
    if (!saved) return
    closeDialog()
    if (!channel) await navigate(toConversation(saved.saveChannel.id))
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      onCancel={closeDialog}
      submitLabel={channel ? undefined : t('messages.createChannel')}
    >
      <TextInput
        label={t('common.name')}
        description={t('messages.channelHint')}
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('name')}
      />
      <TextInput label={t('messages.topic')} autoComplete="off" {...form.getInputProps('topic')} />
    </Form>
  )
}
