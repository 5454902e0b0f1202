import type { MailServer } from './serverQuery'

export const usualPorts = { STARTTLS: 587, TLS: 465, NONE: 25 }

const hosts = { PASSWORD: '', GOOGLE: 'smtp.gmail.com', MICROSOFT: 'smtp.office365.com' }

/** What a provider's form starts with: the saved server if it is that provider's, and else the preset. */
export function valuesFor(signIn: MailServer['signIn'], server?: MailServer) {
  const saved = server?.signIn === signIn ? server : undefined
  return {
    signIn,
    host: saved?.host ?? hosts[signIn],
    port: (saved?.port ?? usualPorts.STARTTLS) as number | string,
    security: saved?.security ?? 'STARTTLS',
    username: saved?.username ?? '',
    password: '',
    removePassword: false,
    clientId: (signIn !== 'PASSWORD' && saved?.login.name) || '',
    clientSecret: '',
    tenant: '',
  }
}

export type ServerValues = ReturnType<typeof valuesFor> & { fromAddress: string }

/** A secret that is left out stays as it is stored. */
export function inputOf({ removePassword, password, clientId, clientSecret, tenant, ...values }: ServerValues) {
  const server = { ...values, port: Number(values.port), username: values.username || null }
  if (values.signIn === 'PASSWORD') return { ...server, password: removePassword ? '' : password || null }
  return { ...server, clientId, clientSecret: clientSecret || null, tenant: tenant || null }
}
