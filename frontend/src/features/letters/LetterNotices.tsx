import { Button, Group, Text } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { confirm } from '@/ui/dialogs'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import type { Letter } from './letterFields'

const ReleaseMail = graphql(`
  mutation ReleaseMail($id: ID!) {
    releaseMail(id: $id) {
      id
    }
  }
`)

const DiscardMail = graphql(`
  mutation DiscardMail($id: ID!) {
    discardMail(id: $id)
  }
`)

const look = { variant: 'default', size: 'xs' }

export const standingOf = ({ bounce, state }: Letter) => (bounce ? 'BOUNCED' : state)

/** What is amiss with a letter, and what to do about it. */
export function LetterNotices({ letter }: { letter: Letter }) {
  const { can } = useSession()
  const { hold, outgoing, problem, bounce, failedDmarc, replyTo } = letter
  const standing = standingOf(letter)
  const toServer = standing !== 'BOUNCED' && can('CONNECTIONS_MANAGE') && (
    <ButtonLink {...look} to="/settings/{-$section}" params={{ section: 'mail' }}>
      {t('letters.checkServer')}
    </ButtonLink>
  )
  return (
    <>
      {hold && (
        <Notice tone="gray" action={can('TASKS_EDIT') && can('TEAM_ASSIGN') && <HoldActions letter={letter} />}>
          <Text>{hold.text}</Text>
          {hold.sign && (
            <Text size="xs">
              {t('letters.sign')} <bdi>{hold.sign}</bdi>
            </Text>
          )}
        </Notice>
      )}
      {(standing === 'FAILED' || standing === 'UNKNOWN' || standing === 'BOUNCED') && (
        <Notice tone={standing === 'UNKNOWN' ? 'yellow' : 'red'} action={toServer}>
          <Text>{t(`letters.remedy.${standing}`)}</Text>
          <Text size="xs">{bounce ?? problem}</Text>
        </Notice>
      )}
      {!outgoing && problem && <Notice>{problem}</Notice>}
      {!outgoing && failedDmarc && <Notice>{t('letters.failedDmarc')}</Notice>}
      {!outgoing && replyTo.length > 0 && <Notice>{t('letters.replyTo', { addresses: replyTo.join(', ') })}</Notice>}
    </>
  )
}

function HoldActions({ letter: { id, fromAddress } }: { letter: Letter }) {
  const [release, releasing] = useAction(ReleaseMail)
  const [discard] = useAction(DiscardMail)
  const askToDiscard = () =>
    confirm({
      title: t('letters.discardQuestion'),
      text: t('letters.discardHint'),
      action: t('common.discard'),
      onConfirm: () => discard({ id }),
    })
  return (
    <Group gap="xs" my={4}>
      {fromAddress && (
        <Button
          {...look}
          loading={releasing}
          onClick={async () => (await release({ id })) && announce(t('letters.released'))}
        >
          {t('letters.release')}
        </Button>
      )}
      <Button {...look} onClick={askToDiscard}>
        {t('common.discard')}
      </Button>
    </Group>
  )
}
