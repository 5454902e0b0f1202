import { Button, Menu, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { openDeactivation } from '@/features/signin/Deactivate'
import { DeactivatedPeople } from '@/features/signin/DeactivatedPeople'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import { Face } from '@/ui/AccountName'
import { ActionMenu } from '@/ui/ActionMenu'
import { closeDialog, confirmRemoval, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { AbsenceFields, AbsenceForm, absenceWords } from './Absence'
import { Invitations, InviteForm } from './Invitations'
import { PersonPicker } from './PersonPicker'
import { RoleSelect, TeamSelect } from './placement'
import { useResetLink } from './useResetLink'

const People = graphql(
  `
    query People($brandId: ID!, $after: String) {
      people(brandId: $brandId, after: $after) {
        nodes {
          email
          providerGroup
          account {
            ...AccountFields
          }
          role {
            id
            name
            rights
          }
          team {
            id
            name
          }
          supervisor {
            id
            name
          }
          absence {
            ...AbsenceFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields, AbsenceFields],
)

const UpdatePerson = graphql(`
  mutation UpdatePerson($brandId: ID!, $accountId: ID!, $roleId: ID!, $teamId: ID, $supervisorId: ID) {
    updatePerson(
      brandId: $brandId
      accountId: $accountId
      roleId: $roleId
      teamId: $teamId
      supervisorId: $supervisorId
    ) {
      email
    }
  }
`)
const RemovePerson = graphql(`
  mutation RemovePerson($brandId: ID!, $accountId: ID!) {
    removePerson(brandId: $brandId, accountId: $accountId)
  }
`)

type Person = ResultOf<typeof People>['people']['nodes'][number]

export function PeopleList() {
  const list = usePaged(People, { brandId: useSession().brand.id }, (data) => data.people)
  const invite = <Button onClick={() => openDialog(t('people.invite'), <InviteForm />)}>{t('people.invite')}</Button>
  return (
    <>
      <Section title={t('settings.sections.people')} hint={t('people.hint')} action={invite}>
        {list.data ? (
          <Rows>
            {list.data.map((person) => (
              <PersonRow key={person.account.id} person={person} />
            ))}
          </Rows>
        ) : (
          <Pending error={list.error} />
        )}
        <ShowMore list={list} />
      </Section>
      <Invitations />
      <DeactivatedPeople />
    </>
  )
}

function PersonRow({ person }: { person: Person }) {
  const { brand, viewer, can } = useSession()
  const [remove] = useAction(RemovePerson)
  const showResetLink = useResetLink()
  const { account, email, role, team, supervisor, absence, providerGroup: group } = person
  const { id: accountId, name } = account
  const someoneElse = accountId !== viewer.id

  const planAbsence = () =>
    openDialog(t('people.absenceOf', { name }), <AbsenceForm accountId={accountId} absence={absence} />, 500)
  const reportsTo = supervisor && t('people.reportsTo', { name: supervisor.name })
  const detail = (
    <>
      {[email, group ? t('signin.roleFrom', { role: role.name, group }) : role.name, team?.name, reportsTo]
        .filter(Boolean)
        .join(' · ')}
      {absence && (
        <Text inherit c="yellow">
          {absenceWords(absence)}
        </Text>
      )}
    </>
  )

  return (
    <Row>
      <Face account={account} size={32} />
      <RowText title={name} detail={detail} />
      {role.rights.every(can) && (
        <ActionMenu name={name}>
          <Menu.Item onClick={() => openDialog(name, <PersonForm person={person} />)}>
            {t('people.changeRole')}
          </Menu.Item>
          <Menu.Item onClick={planAbsence}>{t(absence ? 'people.changeAbsence' : 'people.planAbsence')}</Menu.Item>
          {someoneElse && <Menu.Item onClick={() => showResetLink(accountId, name)}>{t('people.resetLink')}</Menu.Item>}
          {someoneElse && (
            <Menu.Item c="red" onClick={() => openDeactivation(account)}>
              {t('signin.deactivate')}
            </Menu.Item>
          )}
          {someoneElse && (
            <Menu.Item
              c="red"
              onClick={() =>
                confirmRemoval(name, t('people.removeHint'), () => remove({ brandId: brand.id, accountId }))
              }
            >
              {t('common.remove')}
            </Menu.Item>
          )}
        </ActionMenu>
      )}
    </Row>
  )
}

function PersonForm({ person }: { person: Person }) {
  const brandId = useSession().brand.id
  const [update] = useAction(UpdatePerson)
  const form = useForm({
    initialValues: { roleId: person.role.id, teamId: person.team?.id ?? '', supervisorId: person.supervisor?.id ?? '' },
  })

  async function submit({ roleId, teamId, supervisorId }: typeof form.values) {
    const position = { roleId, teamId: teamId || null, supervisorId: supervisorId || null }
    if (await update({ brandId, accountId: person.account.id, ...position }, form)) closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      {person.providerGroup && <Notice tone="gray">{t('signin.roleFollows', { group: person.providerGroup })}</Notice>}
      <RoleSelect data-autofocus {...form.getInputProps('roleId')} />
      <TeamSelect {...form.getInputProps('teamId')} />
      <PersonPicker
        label={t('people.supervisor')}
        description={t('people.supervisorHint')}
        placeholder={t('people.nobody')}
        optional
        except={person.account.id}
        field={form.getInputProps('supervisorId')}
      />
    </Form>
  )
}
