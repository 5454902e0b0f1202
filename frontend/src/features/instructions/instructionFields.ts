import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const ContentFields = graphql(
  `
    fragment ContentFields on InstructionContent {
      enabled
      title
      text
      vision
      personality
      hardNos
      forbiddenPhrases
      forbiddenDomains
      allowedDomains
      members {
        id
        account {
          ...AccountFields
        }
      }
    }
  `,
  [AccountFields],
)

export const InstructionFields = graphql(
  `
    fragment InstructionFields on Instruction {
      id
      layer
      version
      canEdit
      content {
        ...ContentFields
      }
    }
  `,
  [ContentFields],
)

export const InstructionsQuery = graphql(
  `
    query Instructions($brandId: ID) {
      instructions(brandId: $brandId) {
        ...InstructionFields
      }
    }
  `,
  [InstructionFields],
)

export type Content = ResultOf<typeof ContentFields>
export type Instruction = ResultOf<typeof InstructionFields>
export type Layer = Instruction['layer']
