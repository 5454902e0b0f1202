import { initGraphQLTada } from 'gql.tada'
import type { introspection } from './schema'

export const graphql = initGraphQLTada<{
  introspection: introspection
  disableMasking: true
  scalars: { ID: string; Time: string; Date: string; Money: string; JSON: unknown }
}>()

export type { ResultOf, VariablesOf } from 'gql.tada'

export type Language = ReturnType<typeof graphql.scalar<'Language'>>
export type ModelProtocol = ReturnType<typeof graphql.scalar<'ModelProtocol'>>
export type Priority = ReturnType<typeof graphql.scalar<'Priority'>>
export type ReasonCode = ReturnType<typeof graphql.scalar<'ReasonCode'>>
export type Right = ReturnType<typeof graphql.scalar<'Right'>>
export type TaskStatus = ReturnType<typeof graphql.scalar<'TaskStatus'>>
export type TaskType = ReturnType<typeof graphql.scalar<'TaskType'>>
export type Weekday = ReturnType<typeof graphql.scalar<'Weekday'>>
export type WorkState = ReturnType<typeof graphql.scalar<'WorkState'>>
