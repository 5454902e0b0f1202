import { graphql, type ResultOf } from '@/lib/api/graphql'

export const SignOnQuery = graphql(`
  query SignOnSettings {
    signOnSettings {
      redirectUrl
      provider {
        name
        issuer
        clientId
        scopes
        groupsClaim
        mode
        triedAt
        rules {
          group
          brandId
          roleId
        }
      }
      brands {
        id
        name
        roles {
          id
          name
        }
      }
    }
  }
`)

export type SignOn = ResultOf<typeof SignOnQuery>['signOnSettings']

/** A rule's key tells React which row it is while rows move. */
export function valuesOf({ provider, brands }: SignOn) {
  const offered = (id: string) => brands.some(({ roles }) => roles.some((role) => role.id === id))
  return {
    name: provider?.name ?? '',
    issuer: provider?.issuer ?? '',
    clientId: provider?.clientId ?? '',
    clientSecret: '',
    scopes: provider?.scopes.join(' ') ?? '',
    groupsClaim: provider?.groupsClaim ?? 'groups',
    mode: provider?.mode ?? 'OFF',
    rules: (provider?.rules ?? []).map(({ group, brandId, roleId }, index) => ({
      key: String(index),
      group,
      brandId,
      roleId: offered(roleId) ? roleId : '',
    })),
  }
}

export type ProviderValues = ReturnType<typeof valuesOf>
