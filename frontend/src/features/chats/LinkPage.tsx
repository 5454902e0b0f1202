import { Button, Group, Text } from '@mantine/core'
import { IconLinkOff } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { hasCode, messageOf } from '@/lib/api/errors'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useBrandOf, useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Fact, Facts } from '@/ui/Facts'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Page, Panel } from '@/ui/Page'
import { Empty, Pending } from '@/ui/states'
import { Copyable } from './Copyable'
import { identity } from './identity'
import { providers } from './providers'

const Offer = graphql(`
  query ChatOffer($token: String!) {
    chatOffer(token: $token) {
      provider
      brandId
      organisation
      link {
        id
        name
        address
      }
    }
  }
`)
const LinkChat = graphql(`
  mutation LinkChat($token: String!) {
    linkChat(token: $token) {
      provider
      code
    }
  }
`)

const myChats = { to: '/settings/{-$section}', params: { section: 'my-chats' } } as const

/** Opening the address links nothing: a person first sees who would act in their name. */
export function LinkPage() {
  const { token } = useSearch({ from: '/shell/link-chat' })
  const { me } = useSession()
  const navigate = useNavigate()
  const [{ data, error }] = useQuery({ query: Offer, variables: { token } })
  const [link, linking] = useAction(LinkChat)
  const [proof, setProof] = useState<{ chat: string; code: string }>()
  const offer = data?.chatOffer
  useBrandOf(offer?.brandId)

  if (proof)
    return (
      <Page title={t('chats.linkTitle')} width="narrow">
        <Text>{t('chats.writeCode', { name: proof.chat })}</Text>
        <Copyable label={t('chats.code')} value={proof.code} />
        <Notice>{t('chats.keepCode')}</Notice>
        <Group justify="flex-end">
          <ButtonLink {...myChats} variant="default">
            {t('settings.sections.my-chats')}
          </ButtonLink>
        </Group>
      </Page>
    )

  if (!offer?.link)
    return (
      <Page title={t('chats.linkTitle')} width="narrow">
        {error && hasCode(error, 'INVALID') ? (
          <Empty icon={IconLinkOff} title={t('chats.noOffer')} hint={messageOf(error)}>
            <ButtonLink {...myChats} variant="default">
              {t('settings.sections.my-chats')}
            </ButtonLink>
          </Empty>
        ) : (
          <Pending error={error} />
        )}
      </Page>
    )

  async function submit() {
    const seat = (await link({ token }))?.linkChat
    if (!seat) return
    if (seat.code) return setProof({ chat: providers[seat.provider].name, code: seat.code })
    await navigate({ ...myChats, replace: true })
    announce(t('chats.nowLinked'))
  }

  const { name } = providers[offer.provider]
  const needsCode = offer.link.address !== me.email
  return (
    <Page title={t('chats.linkTitle')} width="narrow">
      <Text>{t('chats.linkHint', { name })}</Text>
      <Panel>
        <Facts>
          <Fact label={t('chats.inChat', { name })}>{identity(offer.link)}</Fact>
          <Fact label={t('chats.field.organisation')}>{offer.organisation}</Fact>
          <Fact label={t('chats.inTenure')}>{identity({ name: me.name, address: me.email })}</Fact>
        </Facts>
      </Panel>
      {needsCode && <Notice>{t('chats.otherAddress')}</Notice>}
      <Group justify="flex-end" gap="xs">
        <ButtonLink {...myChats} variant="default">
          {t('common.cancel')}
        </ButtonLink>
        <Button loading={linking} onClick={submit}>
          {t(needsCode ? 'chats.showCode' : 'chats.confirm')}
        </Button>
      </Group>
    </Page>
  )
}
