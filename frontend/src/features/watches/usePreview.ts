import { useRef, useState } from 'react'
import { useClient } from 'urql'
import { fieldOf, messageOf } from '@/lib/api/errors'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { argumentsOf, type WatchForm, type WatchValues } from './watchValues'

const PreviewFields = graphql(`
  fragment PreviewFields on SourcePreview {
    title
    text
    address
    feeds
    entries {
      title
      link
    }
    numbers {
      field
      value
    }
  }
`)
const PreviewSource = graphql(
  `
    query PreviewSource($brandId: ID!, $type: SourceType!, $source: String!) {
      preview: previewSource(brandId: $brandId, type: $type, source: $source) {
        ...PreviewFields
      }
    }
  `,
  [PreviewFields],
)
const PreviewOperation = graphql(
  `
    query PreviewOperation($memberId: ID!, $operation: String!, $arguments: JSON) {
      preview: previewOperation(memberId: $memberId, operation: $operation, arguments: $arguments) {
        ...PreviewFields
      }
    }
  `,
  [PreviewFields],
)

export type Preview = ResultOf<typeof PreviewFields>

const keyOf = (values: WatchValues) => JSON.stringify([values.sourceType, values.source, values.arguments])

/** Looks once, when asked to: a search costs money, so this is no query that is kept up to date. */
export function usePreview(memberId: string, form: WatchForm) {
  const client = useClient()
  const brandId = useSession().brand.id
  const latest = useRef(0)
  const [look, setLook] = useState<{ key: string; loading?: boolean; preview?: Preview }>()

  async function load() {
    if (form.validateField('source').hasError || form.validateField('arguments').hasError) return
    const values = form.getValues()
    const { sourceType: type, source } = values
    const key = keyOf(values)
    const turn = ++latest.current
    const fresh = { requestPolicy: 'network-only' } as const
    setLook({ key, loading: true })
    const { data, error } = await (type === 'OPERATION'
      ? client.query(PreviewOperation, { memberId, operation: source, arguments: argumentsOf(values) }, fresh)
      : client.query(PreviewSource, { brandId, type, source }, fresh))
    if (turn !== latest.current) return
    setLook({ key, preview: data?.preview })
    if (error && key === keyOf(form.getValues()))
      form.setFieldError(fieldOf(error) === 'arguments' ? 'arguments' : 'source', messageOf(error))
  }

  const current = look?.key === keyOf(form.values) ? look : undefined
  return { load, loading: current?.loading, preview: current?.preview }
}
