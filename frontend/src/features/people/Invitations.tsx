import { Button, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { LocalLinks } from '@/features/system/LocalLinks'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { closeDialog } from '@/ui/dialogs'
import { checkChosen, checkFilled, Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { ShownOnce } from '@/ui/ShownOnce'
import { RoleSelect, TeamSelect } from './placement'

const OpenInvitations = graphql(`
  query Invitations($brandId: ID!) {
    invitations(brandId: $brandId) {
      id
      name
      email
      expiresAt
      role {
        id
        name
      }
    }
  }
`)
export const LinkFields = graphql(`
  fragment LinkFields on Link {
    url
    expiresAt
    delivery {
      sent
      text
    }
  }
`)
const InvitePerson = graphql(
  `
    mutation InvitePerson($input: InvitePersonInput!) {
      invitePerson(input: $input) {
        ...LinkFields
      }
    }
  `,
  [LinkFields],
)
const RevokeInvitation = graphql(`
  mutation RevokeInvitation($id: ID!) {
    revokeInvitation(id: $id)
  }
`)

type Link = ResultOf<typeof LinkFields>

export function SecretLink({ name, link }: { name: string; link: Link }) {
  const { url, expiresAt, delivery } = link
  return (
    <Stack>
      <Notice tone={!delivery ? 'gray' : delivery.sent ? 'green' : 'yellow'}>
        {delivery?.text ?? t('people.notMailed')}
      </Notice>
      <LocalLinks address={url} use="link" />
      <ShownOnce
        label={t('people.link')}
        secret={url}
        hint={t(delivery?.sent ? 'people.mailedHint' : 'people.linkHint', { name, time: formatTime(expiresAt) })}
      />
    </Stack>
  )
}

export function InviteForm() {
  const brandId = useSession().brand.id
  const [invite] = useAction(InvitePerson)
  const [link, setLink] = useState<Link>()
  const form = useForm({
    initialValues: { name: '', email: '', roleId: '', teamId: '' },
    validate: { name: checkFilled, email: checkFilled, roleId: checkChosen },
  })

  async function submit(values: typeof form.values) {
    setLink((await invite({ input: { ...values, brandId, teamId: values.teamId || null } }, form))?.invitePerson)
  }

  if (link) return <SecretLink name={form.values.name} link={link} />
  return (
    <Form form={form} onSubmit={submit} submitLabel={t('people.makeLink')} onCancel={closeDialog}>
      <TextInput label={t('common.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      <TextInput
        label={t('common.email')}
        inputMode="email"
        autoCapitalize="none"
        autoComplete="off"
        {...form.getInputProps('email')}
      />
      <RoleSelect {...form.getInputProps('roleId')} />
      <TeamSelect {...form.getInputProps('teamId')} />
    </Form>
  )
}

export function Invitations() {
  const [{ data }] = useQuery({ query: OpenInvitations, variables: { brandId: useSession().brand.id } })
  const [revoke] = useAction(RevokeInvitation)
  if (!data?.invitations.length) return null
  return (
    <Section title={t('people.invitations')}>
      <Rows>
        {data.invitations.map(({ id, name, email, role, expiresAt }) => (
          <Row key={id}>
            <RowText
              title={name}
              detail={`${email} · ${role.name} · ${t('people.expires', { time: formatTime(expiresAt) })}`}
            />
            <Button
              variant="default"
              size="xs"
              aria-label={t('people.revokeNamed', { name })}
              onClick={() => revoke({ id })}
            >
              {t('people.revoke')}
            </Button>
          </Row>
        ))}
      </Rows>
    </Section>
  )
}
