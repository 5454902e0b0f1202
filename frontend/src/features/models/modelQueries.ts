import { graphql, type ResultOf } from '@/lib/api/graphql'

const PriceFields = graphql(`
  fragment PriceFields on Prices {
    currency
    input
    output
    cacheRead
    cacheWrite
    longFrom
    longInput
    longOutput
  }
`)

export const ModelsQuery = graphql(
  `
    query Models {
      models {
        id
        name
        protocol
        baseUrl
        hasApiKey
        contextTokens
        seesImages
        embeds
        useCases
        consentedAt
        destination {
          host
          hosted
        }
        prices {
          ...PriceFields
        }
        trouble {
          text
          detail
          since
        }
      }
    }
  `,
  [PriceFields],
)

export const KnownModels = graphql(
  `
    query KnownModels {
      knownModels {
        name
        protocol
        contextTokens
        seesImages
        embeds
        prices {
          ...PriceFields
        }
      }
    }
  `,
  [PriceFields],
)

export type Model = ResultOf<typeof ModelsQuery>['models'][number]
export type KnownModel = ResultOf<typeof KnownModels>['knownModels'][number]
