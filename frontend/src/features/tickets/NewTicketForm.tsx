import { Select, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keepDraft, readDraft } from '@/lib/draft'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { asOptions, exactText } from '@/ui/inputs'
import { useDesk } from './useDesk'

const CreateTicket = graphql(`
  mutation CreateTicket($input: TicketInput!) {
    createTicket(input: $input) {
      id
    }
  }
`)

const draft = 'ticket'
const blank = { name: '', address: '', subject: '', text: '' }

export const openNewTicket = () => openDialog(t('tickets.new'), <NewTicketForm />, 680)

function NewTicketForm() {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const categories = useDesk().desk?.categories ?? []
  const [create] = useAction(CreateTicket)
  const form = useForm({
    initialValues: { ...blank, ...(JSON.parse(readDraft(draft) || '{}') as Partial<typeof blank>), categoryId: '' },
    validate: { address: checkFilled, subject: checkFilled, text: checkFilled },
    onValuesChange: (values) => keepDraft(draft, JSON.stringify(values)),
  })

  function close() {
    keepDraft(draft, '')
    closeDialog()
  }

  async function submit(values: typeof form.values) {
    const created = await create({ input: { ...values, brandId, categoryId: values.categoryId || null } }, form)
    if (!created) return
    close()
    await navigate({ to: '/tickets/$ticketId', params: { ticketId: created.createTicket.id } })
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('tickets.create')} onCancel={close}>
      <Text c="dimmed">{t('tickets.newHint')}</Text>
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput label={t('tickets.field.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
        <TextInput
          label={t('tickets.field.address')}
          inputMode="email"
          {...exactText}
          {...form.getInputProps('address')}
        />
      </SimpleGrid>
      <TextInput
        label={t('tickets.field.subject')}
        description={t('tickets.subjectHint')}
        autoComplete="off"
        {...form.getInputProps('subject')}
      />
      <Textarea label={t('tickets.field.text')} autosize minRows={4} maxRows={12} {...form.getInputProps('text')} />
      {categories.length > 1 && (
        <Select
          label={t('tasks.field.category')}
          data={[{ value: '', label: t('tickets.byClues') }, ...asOptions(categories)]}
          {...form.getInputProps('categoryId')}
        />
      )}
    </Form>
  )
}
