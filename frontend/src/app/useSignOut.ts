import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { restartAt } from '@/lib/session'

const SignOut = graphql(`
  mutation SignOut {
    signOut
  }
`)

export function useSignOut() {
  const [signOut] = useAction(SignOut)
  return async () => {
    if (await signOut({})) restartAt('/sign-in')
  }
}
