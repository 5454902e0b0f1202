import { Divider, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { CodeInput } from '@/features/signin/CodeInput'
import { SignOnButton } from '@/features/signin/SignOnButton'
import { useCodeAction } from '@/features/signin/useCodeAction'
import { messageOf } from '@/lib/api/errors'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { restartAt, useInstallation } from '@/lib/session'
import { Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { ButtonLink } from '@/ui/links'
import { Loading } from '@/ui/states'
import { Doorway } from './Doorway'

const Offer = graphql(`
  query Offer($token: String!) {
    invitation(token: $token) {
      brandName
      email
      name
      hasAccount
    }
  }
`)

const Accept = graphql(`
  mutation AcceptInvitation($token: String!, $name: String, $password: String!, $code: String) {
    acceptInvitation(token: $token, name: $name, password: $password, code: $code) {
      id
    }
  }
`)

export function Invite() {
  const { token } = useSearch({ from: '/invite' })
  // The offer is kept, since accepting it uses up the token.
  const [offer, setOffer] = useState<ResultOf<typeof Offer>['invitation']>()
  const [{ data, error }] = useQuery({ query: Offer, variables: { token }, pause: !!offer })
  if (data && !offer) setOffer(data.invitation)

  if (offer) return <JoinForm token={token} offer={offer} />
  if (!error) return <Loading />
  return (
    <Doorway title={t('access.invitation')} hint={messageOf(error)}>
      <ButtonLink to="/">{t('access.signIn')}</ButtonLink>
    </Doorway>
  )
}

function JoinForm({ token, offer }: { token: string; offer: ResultOf<typeof Offer>['invitation'] }) {
  const { brandName, email, hasAccount } = offer
  const { signOn } = useInstallation()
  const [accept, needsCode] = useCodeAction(Accept)
  const form = useForm({ initialValues: { name: offer.name, password: '', code: '' } })

  async function submit({ name, ...proof }: typeof form.values) {
    if (await accept({ token, name: hasAccount ? null : name, ...proof }, form)) restartAt()
  }

  const title = t('access.joinTitle', { brand: brandName })
  const button = signOn && <SignOnButton name={signOn.name} invitation={token} />
  if (signOn?.required)
    return (
      <Doorway title={title} hint={t('signin.joinThrough', { email })}>
        {button}
      </Doorway>
    )
  return (
    <Doorway title={title} hint={t(hasAccount ? 'access.joinKnown' : 'access.joinNew', { email })}>
      {button}
      {button && <Divider label={t('signin.or')} />}
      <Form form={form} onSubmit={submit} submitLabel={t('access.join')} wide>
        <input hidden readOnly autoComplete="username" value={email} />
        {!hasAccount && <TextInput label={t('access.yourName')} autoComplete="name" {...form.getInputProps('name')} />}
        <SecretInput
          label={t('access.password')}
          description={!hasAccount && t('access.passwordHint')}
          autoComplete={hasAccount ? 'current-password' : 'new-password'}
          autoFocus
          {...form.getInputProps('password')}
        />
        {needsCode && <CodeInput autoFocus {...form.getInputProps('code')} />}
      </Form>
    </Doorway>
  )
}
