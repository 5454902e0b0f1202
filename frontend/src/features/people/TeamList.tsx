import { Button, Menu } from '@mantine/core'
import { IconUsersGroup } from '@tabler/icons-react'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { closeDialog, confirmRemoval, openDialog } from '@/ui/dialogs'
import { NameForm } from '@/ui/NameForm'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { usePlacement } from './placement'

const SaveTeam = graphql(`
  mutation SaveTeam($brandId: ID!, $id: ID, $name: String!) {
    saveTeam(brandId: $brandId, id: $id, name: $name) {
      id
    }
  }
`)
const RemoveTeam = graphql(`
  mutation RemoveTeam($id: ID!) {
    removeTeam(id: $id)
  }
`)

export function TeamList() {
  const { teams, loaded, error } = usePlacement()
  const [remove] = useAction(RemoveTeam)
  if (!loaded) return <Pending error={error} />
  const add = <Button onClick={() => openDialog(t('people.newTeam'), <TeamForm />)}>{t('people.newTeam')}</Button>
  if (!teams.length)
    return (
      <Empty icon={IconUsersGroup} title={t('people.noTeams')} hint={t('people.teamsHint')}>
        {add}
      </Empty>
    )
  return (
    <Section title={t('settings.sections.teams')} hint={t('people.teamsHint')} action={add}>
      <Rows>
        {teams.map(({ id, name }) => (
          <Row key={id}>
            <RowText title={name} />
            <ActionMenu name={name}>
              <Menu.Item onClick={() => openDialog(t('people.rename'), <TeamForm id={id} name={name} />)}>
                {t('people.rename')}
              </Menu.Item>
              <Menu.Item c="red" onClick={() => confirmRemoval(name, t('people.removeTeamHint'), () => remove({ id }))}>
                {t('common.remove')}
              </Menu.Item>
            </ActionMenu>
          </Row>
        ))}
      </Rows>
    </Section>
  )
}

function TeamForm({ id, name: initial }: { id?: string; name?: string }) {
  const brandId = useSession().brand.id
  const [save] = useAction(SaveTeam)
  return (
    <NameForm
      initial={initial}
      onSubmit={async (name, form) => (await save({ brandId, id, name }, form)) && closeDialog()}
    />
  )
}
