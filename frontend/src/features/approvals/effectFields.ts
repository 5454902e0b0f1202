import { RemarkFields } from '@/features/ratings/verdictFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'

export const EffectFields = graphql(`
  fragment EffectFields on Effect {
    id
    effect
    tool
    title
    summary
    state
    outcome
    problem
    bounce
    onItsOwn
    canDecide
    sentAt
    createdAt
  }
`)

/** An effect with what people have held against it since. */
export const DeedFields = graphql(
  `
    fragment DeedFields on Effect {
      ...EffectFields
      canCorrect
      objections {
        ...RemarkFields
      }
    }
  `,
  [EffectFields, RemarkFields],
)

export const ValueFields = graphql(`
  fragment ValueFields on PreviewField {
    path
    label
    value
    kind
    masked
  }
`)

export type Effect = ResultOf<typeof EffectFields>
export type Deed = ResultOf<typeof DeedFields>
export type Field = ResultOf<typeof ValueFields>
