import { Avatar } from '@mantine/core'
import { t } from 'i18next'
import type { Account } from '@/lib/session'
import classes from './AccountName.module.css'
import type { Tone } from './theme'

const tones: Tone[] = ['iris', 'blue', 'green', 'yellow', 'red']

function initials(name: string) {
  const words = name.trim().split(/\s+/)
  return words
    .filter((_, index) => index === 0 || index === words.length - 1)
    .map((word) => [...word][0])
    .join('')
    .toUpperCase()
}

/** A picture or initials. It always stands beside the name, so screen readers skip it. */
export function Face({
  account,
  size = 20,
}: {
  account: Pick<Account, 'name' | 'pictureUrl' | 'isAI'>
  size?: number
}) {
  const tone = tones[[...account.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % tones.length]
  return (
    <Avatar
      component="span"
      src={account.pictureUrl}
      alt=""
      aria-hidden
      size={size}
      color={tone}
      radius={account.isAI ? '30%' : '50%'}
    >
      <span className={classes.initials} data-initials={initials(account.name)} />
    </Avatar>
  )
}

export const AiBadge = () => (
  <abbr className={classes.badge} title={t('common.aiMember')}>
    {t('common.ai')}
  </abbr>
)

/** The one way to show a name, so that the AI badge is never missing. */
export function AccountName({ account, face = true }: { account: Account; face?: boolean }) {
  return (
    <span className={classes.name}>
      {face && <Face account={account} />}
      <span className={classes.text}>{account.name}</span> {account.isAI && <AiBadge />}
    </span>
  )
}
