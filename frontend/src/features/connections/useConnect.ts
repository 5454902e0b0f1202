import type { UseFormReturnType } from '@mantine/form'
import { blankLogin, loginInput } from '@/features/logins/login'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import type { Connection } from './connectionQueries'
import { blankDocument, documentInput } from './document'

const ConnectOpenAPI = graphql(`
  mutation ConnectOpenAPI($input: OpenAPIConnectionInput!) {
    connectOpenAPI(input: $input) {
      id
    }
  }
`)
const ConnectManually = graphql(`
  mutation ConnectManually($input: ManualConnectionInput!) {
    connectManually(input: $input) {
      id
    }
  }
`)
const ConnectMCP = graphql(`
  mutation ConnectMCP($input: MCPConnectionInput!) {
    connectMCP(input: $input) {
      id
    }
  }
`)

export const blankConnection = {
  ...blankLogin,
  ...blankDocument,
  kind: 'OPENAPI' as Connection['kind'],
  login: 'BEARER' as typeof blankLogin.login,
  name: '',
  baseUrl: '',
  url: '',
  command: '',
}

export type ConnectValues = typeof blankConnection

/** Makes the connection that a form describes, and resolves to its id, or to undefined when that failed. */
export function useConnect(form: UseFormReturnType<ConnectValues>) {
  const brandId = useSession().brand.id
  const [byDocument] = useAction(ConnectOpenAPI)
  const [byHand] = useAction(ConnectManually)
  const [byMCP] = useAction(ConnectMCP)

  return async (values: ConnectValues) => {
    const { kind, name, baseUrl, url, command } = values
    const common = { brandId, name, login: loginInput(values) }
    switch (kind) {
      case 'OPENAPI':
        return (await byDocument({ input: { ...common, ...documentInput(values), baseUrl } }, form))?.connectOpenAPI.id
      case 'MANUAL':
        return (await byHand({ input: { ...common, baseUrl } }, form))?.connectManually.id
      case 'MCP':
        return (await byMCP({ input: command ? { brandId, name, command } : { ...common, url } }, form))?.connectMCP.id
    }
  }
}
