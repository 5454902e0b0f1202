import 'graphiql/style.css'
import { Box, useComputedColorScheme } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { GraphiQL, type GraphiQLProps } from 'graphiql'
import { getOperationAST, parse } from 'graphql'
import { t } from 'i18next'
import { socket } from '@/lib/api/socket'

const example = `{
  viewer {
    name
  }
  brands {
    id
    name
  }
}
`

const fetcher: GraphiQLProps['fetcher'] = async (request, options) => {
  if (getOperationAST(parse(request.query), request.operationName)?.operation === 'subscription') {
    return socket.iterate(request)
  }
  const headers = { 'Content-Type': 'application/json', ...options?.headers }
  const response = await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify(request) })
  return response.json()
}

/** Runs as the signed-in person. Everything that it needs is in the bundle. */
export function Explorer() {
  useDocumentTitle(`${t('shell.explorer')} · Tenure`)
  const scheme = useComputedColorScheme()
  return (
    <Box h="calc(100dvh - var(--banner))" lang="en" style={{ overflowX: 'auto', overflowWrap: 'normal' }}>
      <GraphiQL fetcher={fetcher} defaultQuery={example} forcedTheme={scheme} storage={sessionStorage} />
    </Box>
  )
}
