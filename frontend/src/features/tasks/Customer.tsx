import { ActionIcon, Button, Group, Input, Text, TextInput } from '@mantine/core'
import { useForm, type UseFormReturnType } from '@mantine/form'
import { IconPencil, IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { UpdateTask } from './operations'
import classes from './TaskPage.module.css'
import type { Task } from './taskQuery'

/** The server's errors about a customer land on the field of that name, which holds the addresses. */
interface CustomerValues {
  customerName: string
  customer: string
}

export const noCustomer: CustomerValues = { customerName: '', customer: '' }

export const checkCustomer = {
  customerName: (name: string, { customer }: CustomerValues) =>
    name.trim() || !customer.trim() ? null : t('common.required'),
}

export const toCustomer = ({ customerName: name, customer }: CustomerValues) =>
  name.trim() ? { name, addresses: customer.trim() ? [customer] : [] } : null

export function CustomerFields({ form }: { form: Pick<UseFormReturnType<CustomerValues>, 'getInputProps'> }) {
  return (
    <>
      <TextInput
        label={t('tasks.customerName')}
        autoComplete="off"
        maxLength={120}
        {...form.getInputProps('customerName')}
      />
      <TextInput
        label={t('tasks.customerAddresses')}
        description={t('tasks.customerHint')}
        inputMode="email"
        autoCapitalize="none"
        autoComplete="off"
        {...form.getInputProps('customer')}
      />
    </>
  )
}

export function CustomerProperty({ task }: { task: Task }) {
  const { can } = useSession()
  const { customer } = task
  const editable = can('TASKS_EDIT') && can('TEAM_ASSIGN')
  const edit = () => openDialog(t('tasks.field.customer'), <CustomerForm task={task} />)
  if (!customer && !editable) return null
  return (
    <Input.Wrapper label={t('tasks.field.customer')} labelElement="div" className={classes.wide}>
      {customer ? (
        <Group className={classes.note} gap={4} wrap="nowrap" align="flex-start" justify="space-between">
          <div>
            <Text>{customer.name}</Text>
            {customer.addresses.map((address) => (
              <Text key={address} size="xs" c="dimmed">
                {address}
              </Text>
            ))}
          </div>
          {editable && (
            <ActionIcon aria-label={t('tasks.editCustomer')} title={t('tasks.editCustomer')} onClick={edit}>
              <IconPencil size={15} />
            </ActionIcon>
          )}
        </Group>
      ) : (
        <div>
          <Button variant="subtle" color="gray" fw={400} px="sm" leftSection={<IconPlus size={15} />} onClick={edit}>
            {t('tasks.addCustomer')}
          </Button>
        </div>
      )}
    </Input.Wrapper>
  )
}

function CustomerForm({ task: { id, customer } }: { task: Task }) {
  const [update] = useAction(UpdateTask)
  const form = useForm({
    initialValues: customer ? { customerName: customer.name, customer: customer.addresses.join(', ') } : noCustomer,
    validate: checkCustomer,
  })

  async function submit(values: CustomerValues) {
    if (await update({ id, input: { customer: toCustomer(values) } }, form)) closeDialog()
  }

  const remove = customer && (
    <Button variant="subtle" color="red" px="xs" onClick={() => submit(noCustomer)}>
      {t('common.remove')}
    </Button>
  )
  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} aside={remove}>
      <CustomerFields form={form} />
    </Form>
  )
}
