import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const ChannelNameFields = graphql(
  `
    fragment ChannelNameFields on Channel {
      id
      kind
      name
      participants {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
)
export type NamedChannel = ResultOf<typeof ChannelNameFields>

export const ChannelsQuery = graphql(
  `
    query Channels($brandId: ID!) {
      channels(brandId: $brandId) {
        ...ChannelNameFields
        archived
        participating
        unread
      }
    }
  `,
  [ChannelNameFields],
)

export const ChannelQuery = graphql(
  `
    query Channel($id: ID!) {
      channel(id: $id) {
        ...ChannelNameFields
        readers: participants {
          id
          runsOutside
        }
        brandId
        topic
        archived
        participating
        canEdit
        unread
        lastReadId
        lastMessage {
          id
          threadId
          author {
            id
            name
          }
        }
        work {
          id
          threadId
          state
          since
          canStop
          reason {
            code
            text
          }
          member {
            id
            account {
              ...AccountFields
            }
          }
        }
      }
    }
  `,
  [AccountFields, ChannelNameFields],
)
export type Channel = NonNullable<ResultOf<typeof ChannelQuery>['channel']>
