import { Input, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { AccountList } from '@/features/people/AccountList'
import { useColleagues } from '@/features/people/useColleagues'
import type { Category } from '@/features/tickets/useDesk'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'

const SaveCategory = graphql(`
  mutation SaveCategory($input: CategoryInput!) {
    saveCategory(input: $input) {
      id
    }
  }
`)

export function CategoryForm({ category }: { category?: Category }) {
  const brandId = useSession().brand.id
  const colleagues = useColleagues()
  const [save] = useAction(SaveCategory)
  const form = useForm({
    initialValues: {
      name: category?.name ?? '',
      clues: category?.clues.join(', ') ?? '',
      pool: category?.pool.map(({ account }) => account) ?? [],
    },
    validate: { name: checkFilled },
  })
  const { pool } = form.values

  async function submit({ name, clues }: typeof form.values) {
    const input = { id: category?.id, brandId, name, clues: [clues], poolIds: pool.map(({ id }) => id) }
    if (await save({ input }, form)) closeDialog()
  }

  function change(id: string, joins: boolean) {
    const others = pool.filter((account) => account.id !== id)
    const added = joins && colleagues.find(id)?.account
    form.setFieldValue('pool', added ? [...others, added] : others)
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <TextInput label={t('common.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      {!category?.general && (
        <Textarea label={t('desk.clues')} description={t('desk.cluesHint')} autosize {...form.getInputProps('clues')} />
      )}
      <Input.Wrapper label={t('desk.pool')} labelElement="div" description={t('desk.poolHint')}>
        <AccountList
          accounts={pool}
          candidates={colleagues.all}
          addLabel={t('desk.addToPool')}
          onChange={change}
          mb={6}
        />
      </Input.Wrapper>
    </Form>
  )
}
