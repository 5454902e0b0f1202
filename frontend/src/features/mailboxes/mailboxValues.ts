import { usualPorts } from '@/features/mail/serverValues'
import type { Mailbox } from './mailboxFields'

export const imapPorts = { STARTTLS: 143, TLS: 993, NONE: 143 }

const presets = {
  PASSWORD: { imap: '', smtp: '' },
  GOOGLE: { imap: 'imap.gmail.com', smtp: 'smtp.gmail.com' },
  MICROSOFT: { imap: 'outlook.office365.com', smtp: 'smtp.office365.com' },
}

/** What a provider's form starts with: the saved mailbox if it is that provider's, and else the preset. */
export function valuesFor(signIn: Mailbox['signIn'], mailbox?: Mailbox) {
  const saved = mailbox?.signIn === signIn ? mailbox : undefined
  return {
    signIn,
    host: saved?.host ?? presets[signIn].imap,
    port: (saved?.port ?? imapPorts.TLS) as number | string,
    security: saved?.security ?? 'TLS',
    smtpHost: saved?.smtp?.host ?? presets[signIn].smtp,
    smtpPort: (saved?.smtp?.port ?? usualPorts.STARTTLS) as number | string,
    smtpSecurity: saved?.smtp?.security ?? 'STARTTLS',
    username: saved?.username ?? '',
    password: '',
    clientId: (signIn !== 'PASSWORD' && saved?.login.name) || '',
    clientSecret: '',
    tenant: '',
  }
}

export type MailboxValues = ReturnType<typeof valuesFor> & { address: string }

/** A secret that is left out stays as it is stored. */
export function inputOf(values: MailboxValues, own: boolean) {
  const { address, signIn, host, port, security, username, smtpHost, smtpPort, smtpSecurity } = values
  return {
    own,
    address,
    signIn,
    host,
    security,
    port: Number(port),
    username: username || null,
    ...(own && { smtpHost, smtpSecurity, smtpPort: Number(smtpPort) }),
    ...(signIn === 'PASSWORD'
      ? { password: values.password || null }
      : { clientId: values.clientId, clientSecret: values.clientSecret || null, tenant: values.tenant || null }),
  }
}
