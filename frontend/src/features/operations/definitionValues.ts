import type { Operation } from './operationQueries'

type Parameter = NonNullable<Operation['form']>['parameters'][number]

export const blankParameter: Parameter = { name: '', in: 'QUERY', type: 'STRING', description: '', required: false }

export const valuesOf = (operation?: Operation) => ({
  protocol: operation?.form?.graphql ? 'graphql' : 'http',
  title: operation?.title ?? '',
  name: operation?.name ?? '',
  description: operation?.description ?? '',
  method: operation?.method ?? 'GET',
  path: operation?.path ?? '',
  graphql: operation?.form?.graphql ?? '',
  formBody: operation?.form?.formBody ?? false,
  parameters: (operation?.form?.parameters ?? []).map(
    ({ name, in: place, type, description, required }): Parameter => ({ name, in: place, type, description, required }),
  ),
})

export type DefinitionValues = ReturnType<typeof valuesOf>

export const inputOf = ({ protocol, method, formBody, graphql, ...common }: DefinitionValues) =>
  protocol === 'graphql' ? { ...common, graphql } : { ...common, method, formBody }
