import { ActionIcon, Group, Input, Stack, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconPencil } from '@tabler/icons-react'
import { t } from 'i18next'
import layout from '@/features/tasks/TaskPage.module.css'
import { useAction } from '@/lib/api/useAction'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { TextLink } from '@/ui/links'
import { StageIcon } from './marks'
import { UpdateTicket, type Ticket } from './ticketQuery'
import { useMayTakeIn, useTickets } from './useTickets'

export function Requester({ ticket }: { ticket: Ticket }) {
  const editable = useMayTakeIn()
  const { name, address, failedDmarc } = ticket
  return (
    <Input.Wrapper label={t('tickets.field.requester')} labelElement="div" className={layout.wide}>
      <Group className={layout.note} gap={4} wrap="nowrap" align="flex-start" justify="space-between">
        <div>
          <Text>{name}</Text>
          <Text size="xs" c="dimmed">
            {address !== name && address}
          </Text>
          {failedDmarc && (
            <Text size="xs" c="yellow">
              {t('tickets.unproven')}
            </Text>
          )}
        </div>
        {editable && (
          <ActionIcon
            aria-label={t('tickets.editRequester')}
            title={t('tickets.editRequester')}
            onClick={() => openDialog(t('tickets.editRequester'), <RequesterForm ticket={ticket} />)}
          >
            <IconPencil size={15} />
          </ActionIcon>
        )}
      </Group>
    </Input.Wrapper>
  )
}

function RequesterForm({ ticket: { id, name, address } }: { ticket: Ticket }) {
  const [update] = useAction(UpdateTicket)
  const form = useForm({
    initialValues: { name: name === address ? '' : name, address },
    validate: { address: checkFilled },
  })
  return (
    <Form
      form={form}
      onSubmit={async (input) => (await update({ id, input }, form)) && closeDialog()}
      onCancel={closeDialog}
    >
      <TextInput label={t('tickets.field.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      <TextInput
        label={t('tickets.field.address')}
        description={t('tickets.addressHint')}
        inputMode="email"
        {...exactText}
        {...form.getInputProps('address')}
      />
    </Form>
  )
}

export function OtherTickets({ ticket }: { ticket: Ticket }) {
  const search = { from: ticket.address }
  const list = useTickets(search, undefined, 6)
  // An erased requester has no address, and the list would then be everyone's.
  const others = list.data?.filter(({ id, address }) => id !== ticket.id && address && address === ticket.address)
  if (!others?.length) return null
  return (
    <Input.Wrapper label={t('tickets.others')} labelElement="div" className={layout.wide}>
      <Stack gap={6} className={layout.note}>
        {others.map(({ id, number, stage, task }) => (
          <Group key={id} gap={8} wrap="nowrap">
            <StageIcon stage={stage} named />
            <TextLink to="/tickets/$ticketId" params={{ ticketId: id }} c="inherit" lineClamp={2}>
              #{number} {task.title}
            </TextLink>
          </Group>
        ))}
        {list.hasMore && (
          <TextLink to="/tickets" search={search} size="xs">
            {t('common.showAll')}
          </TextLink>
        )}
      </Stack>
    </Input.Wrapper>
  )
}
