import { graphql, type ResultOf } from '@/lib/api/graphql'

export const EffectFields = graphql(`
  fragment EffectFields on Effect {
    id
    effect
    title
    summary
    state
    outcome
    problem
    onItsOwn
    sentAt
    createdAt
  }
`)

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
export type Field = ResultOf<typeof ValueFields>
