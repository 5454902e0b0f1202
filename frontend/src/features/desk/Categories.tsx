import { Button, Group, Menu, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import type { Category } from '@/features/tickets/useDesk'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { ActionMenu } from '@/ui/ActionMenu'
import { confirmRemoval, openDialog } from '@/ui/dialogs'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { CategoryForm } from './CategoryForm'

const RemoveCategory = graphql(`
  mutation RemoveCategory($id: ID!) {
    removeCategory(id: $id)
  }
`)

const openForm = (category?: Category) =>
  openDialog(category?.name ?? t('desk.newCategory'), <CategoryForm category={category} />, 520)

export function Categories({ categories }: { categories: Category[] }) {
  const editable = useSession().can('TEAM_MANAGE')
  const add = editable && <Button onClick={() => openForm()}>{t('desk.newCategory')}</Button>
  return (
    <Section title={t('desk.categories')} hint={t('desk.categoriesHint')} action={add}>
      <Rows>
        {categories.map((category) => (
          <CategoryRow key={category.id} category={category} editable={editable} />
        ))}
      </Rows>
    </Section>
  )
}

function CategoryRow({ category, editable }: { category: Category; editable: boolean }) {
  const [remove] = useAction(RemoveCategory)
  const { id, name, general, clues, pool } = category
  const found = clues.length ? `${t('desk.clues')}: ${clues.join(', ')}` : t('desk.noClues')
  return (
    <Row>
      <Stack gap={6} flex={1} miw={0}>
        <RowText title={name} detail={general ? t('desk.general') : found} />
        {pool.map(({ account, obstacle }) => (
          <Group key={account.id} gap="0 0.625rem">
            <AccountName account={account} />
            {obstacle && (
              <Text size="xs" c="yellow">
                {obstacle}
              </Text>
            )}
          </Group>
        ))}
        {!pool.length && (
          <Text size="xs" c="yellow">
            {t('desk.emptyPool')}
          </Text>
        )}
      </Stack>
      {editable && !pool.length && (
        <Button variant="default" size="xs" visibleFrom="xs" onClick={() => openForm(category)}>
          {t('desk.addToPool')}
        </Button>
      )}
      {editable && (
        <ActionMenu name={name}>
          <Menu.Item onClick={() => openForm(category)}>{t('common.edit')}</Menu.Item>
          {!general && (
            <Menu.Item c="red" onClick={() => confirmRemoval(name, t('desk.removeHint'), () => remove({ id }))}>
              {t('common.remove')}
            </Menu.Item>
          )}
        </ActionMenu>
      )}
    </Row>
  )
}
