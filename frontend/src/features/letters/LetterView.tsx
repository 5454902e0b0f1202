import { Badge, Box, Group, Text } from '@mantine/core'
import { t } from 'i18next'
import { AttachmentChips } from '@/features/files/FileChips'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { Disclosure } from '@/ui/Disclosure'
import type { Letter } from './letterFields'
import { LetterNotices, standingOf } from './LetterNotices'
import classes from './letters.module.css'
import { PlainText } from './PlainText'

const tones = { HELD: 'gray', SENDING: 'blue', SENT: 'iris', FAILED: 'red', UNKNOWN: 'yellow', BOUNCED: 'red' }

export const senderOf = ({ fromName, fromAddress }: Letter) => fromName || fromAddress || t('letters.noSender')

/** A mail that came in, or a reply. A `bounded` one scrolls by itself. */
export function LetterView({ letter, bounded }: { letter: Letter; bounded?: boolean }) {
  const { outgoing, subject, text, fullText, leftOut } = letter
  const held = letter.state === 'HELD'
  const writer = outgoing ? letter.author : null
  const name = writer?.name ?? senderOf(letter)
  return (
    <article
      aria-label={t(outgoing ? 'letters.replyFrom' : 'letters.from', { name })}
      className={classes.letter}
      data-outgoing={outgoing || undefined}
    >
      <div className={classes.head}>
        <Face account={writer ?? { name, isAI: false, pictureUrl: null }} size={28} />
        <Box flex={1} miw={0}>
          <Sender letter={letter} />
          <Text size="xs" c="dimmed">
            {routeOf(letter).join(' · ')}
          </Text>
        </Box>
      </div>
      <div className={classes.body}>
        <LetterNotices letter={letter} />
        <Text fw={600} dir="auto">
          {subject || t('letters.noSubject')}
        </Text>
        <div className={bounded ? classes.bounded : undefined} tabIndex={bounded ? 0 : undefined}>
          <PlainText text={text} />
        </div>
        {fullText && (
          <Disclosure lazy label={t('letters.history')}>
            <div className={classes.history}>
              <PlainText text={fullText} />
            </div>
          </Disclosure>
        )}
        <AttachmentChips attachments={letter.attachments.map((file) => (held ? { ...file, url: '' } : file))} />
        {held && letter.attachments.length > 0 && (
          <Text size="xs" c="dimmed">
            {t('letters.heldFiles')}
          </Text>
        )}
        {leftOut.length > 0 && (
          <Text size="xs" c="yellow">
            {t('letters.leftOut', { names: leftOut.join(', ') })}
          </Text>
        )}
      </div>
    </article>
  )
}

/** A stranger chooses their name, so the address always stands beside it. */
function Sender({ letter }: { letter: Letter }) {
  const { outgoing, author, fromName, fromAddress, createdAt } = letter
  const standing = standingOf(letter)
  return (
    <Group gap="0 0.5rem">
      <Text component="div" fw={600} maw="100%">
        {outgoing && author ? <AccountName account={author} face={false} /> : <bdi>{senderOf(letter)}</bdi>}
      </Text>
      {!outgoing && fromName && fromAddress && <Text c="dimmed">{fromAddress}</Text>}
      {standing !== 'RECEIVED' && (
        <Badge color={tones[standing]} variant={standing === 'SENT' ? 'filled' : undefined}>
          {t(`letters.state.${standing}`)}
        </Badge>
      )}
      <Text size="xs" c="dimmed" ml="auto">
        <Ago time={createdAt} />
      </Text>
    </Group>
  )
}

const addressesShown = 5

function routeOf({ outgoing, author, recipients, relay }: Letter) {
  const addresses = [...recipients.slice(0, addressesShown), ...(recipients.length > addressesShown ? ['…'] : [])]
  return [
    addresses.length > 0 && t('letters.to', { addresses: addresses.join(', ') }),
    relay && t('letters.relay', { address: relay }),
    !outgoing && author && t('letters.takenDown', { name: author.name }),
  ].filter(Boolean)
}
