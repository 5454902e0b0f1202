import { Button, FileButton } from '@mantine/core'
import { IconUpload } from '@tabler/icons-react'
import { t } from 'i18next'
import { useRef, useState } from 'react'
import { useMutation } from 'urql'
import { LetterFields } from '@/features/letters/letterFields'
import { LetterView } from '@/features/letters/LetterView'
import { messageOf } from '@/lib/api/errors'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'

const ReceiveMail = graphql(
  `
    mutation ReceiveMail($brandId: ID!, $rawBase64: String!) {
      receiveMail(brandId: $brandId, rawBase64: $rawBase64) {
        letter {
          ...LetterFields
          task {
            id
            title
          }
        }
      }
    }
  `,
  [LetterFields],
)

type Received = ResultOf<typeof ReceiveMail>['receiveMail']

const sizeLimit = 23 * 1024 * 1024

/** A mail's bytes can be in any charset, so it is never read as text. */
const readBase64 = (file: File) =>
  new Promise<string | undefined>((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result.split('base64,')[1] : undefined)
    reader.readAsDataURL(file)
  })

export function MailTrial() {
  const brandId = useSession().brand.id
  const [{ fetching }, receive] = useMutation(ReceiveMail)
  const [outcome, setOutcome] = useState<Received | string>()
  const forgetFile = useRef<() => void>(null)

  async function hand(file: File | null) {
    if (!file) return
    forgetFile.current?.()
    if (file.size > sizeLimit) return setOutcome(t('desk.tooLarge'))
    const rawBase64 = await readBase64(file)
    if (rawBase64 === undefined) return setOutcome(t('connections.unreadable'))
    const { data, error } = await receive({ brandId, rawBase64 })
    setOutcome(error ? messageOf(error) : data?.receiveMail)
  }

  const choose = (
    <FileButton resetRef={forgetFile} accept=".eml,message/rfc822" onChange={hand}>
      {(props) => (
        <Button variant="default" leftSection={<IconUpload size={16} />} loading={fetching} {...props}>
          {t('desk.chooseMail')}
        </Button>
      )}
    </FileButton>
  )
  return (
    <Section title={t('desk.trial')} hint={t('desk.trialHint')} action={choose}>
      {typeof outcome === 'string' ? <Notice tone="red">{outcome}</Notice> : outcome && <Outcome {...outcome} />}
    </Section>
  )
}

/** It is not live, so a held mail is shown without its buttons, and dealt with in its list. */
function Outcome({ letter }: Received) {
  if (!letter) return <Notice tone="gray">{t('desk.takenUnseen')}</Notice>
  const { hold, task } = letter
  const look = { variant: 'default', size: 'xs', children: t('desk.openIt') }
  return (
    <>
      {hold && (
        <Notice action={<ButtonLink to="/tickets" search={{ tab: 'held' }} {...look} />}>
          <b>{t('letters.state.HELD')}.</b> {hold.text}
        </Notice>
      )}
      {!hold && task && (
        <Notice tone="green" action={<ButtonLink to="/tasks/$taskId" params={{ taskId: task.id }} {...look} />}>
          {t('desk.taken', { title: task.title })}
        </Notice>
      )}
      <LetterView letter={{ ...letter, hold: null }} bounded />
    </>
  )
}
