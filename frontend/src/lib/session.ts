import { createContext, use, useEffect, useEffectEvent, type Context } from 'react'
import { graphql, type ResultOf, type Right } from './api/graphql'

export const AccountFields = graphql(`
  fragment AccountFields on Account {
    id
    name
    isAI
    pictureUrl
  }
`)
export type Account = ResultOf<typeof AccountFields>

export const InstallationQuery = graphql(`
  query Installation {
    installation {
      needsSetUp
      currency
      signOn {
        name
        required
      }
      demo {
        email
        password
      }
    }
  }
`)

export const SessionQuery = graphql(
  `
    query Session {
      viewer {
        ...AccountFields
      }
      me {
        id
        name
        email
        language
        isOperator
      }
      brands {
        id
        name
        timeZone
        language
        myRights
        hold {
          code
          text
        }
      }
    }
  `,
  [AccountFields],
)

type SessionData = ResultOf<typeof SessionQuery>

export interface Session extends SessionData {
  /** The brand that this tab shows. */
  brand: SessionData['brands'][number]
  can: (right: Right) => boolean
  switchBrand: (id: string) => void
}

export const InstallationContext = createContext<ResultOf<typeof InstallationQuery>['installation'] | null>(null)
export const SessionContext = createContext<Session | null>(null)

function useProvided<Value>(context: Context<Value | null>) {
  const value = use(context)
  if (!value) throw new Error('A context is used outside its provider.')
  return value
}

export const useInstallation = () => useProvided(InstallationContext)
export const useSession = () => useProvided(SessionContext)

/** A link to something in another of the viewer's brands takes them to that brand. */
export function useBrandOf(brandId: string | undefined) {
  const follow = useEffectEvent(useSession().switchBrand)
  useEffect(() => {
    if (brandId) follow(brandId)
  }, [brandId])
}

/** Loads the page anew, so that nothing of one account is left for the next. Only a path of this site is followed. */
export function restartAt(path = '/') {
  sessionStorage.clear()
  const ownPath = /^\/(?![/\\])\S*$/.test(path)
  location.replace(ownPath ? path : '/')
}
