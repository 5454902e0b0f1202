import { graphql, type ResultOf } from '@/lib/api/graphql'

export const ChatAppFields = graphql(`
  fragment ChatAppFields on ChatApp {
    id
    provider
    isSetUp
    enabled
    organisation
    appId
    tenantId
    socketMode
    connected
    endpoint
    manifest
    packageUrl
    projectChannels
    heardAt
    trouble {
      detail
      since
    }
    links {
      id
      name
      address
      account {
        id
        name
      }
    }
  }
`)

export type ChatApp = ResultOf<typeof ChatAppFields>

export const SaveChatApp = graphql(`
  mutation SaveChatApp($input: ChatAppInput!) {
    saveChatApp(input: $input) {
      id
    }
  }
`)
