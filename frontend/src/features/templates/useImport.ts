import { t } from 'i18next'
import { useState } from 'react'
import { useClient } from 'urql'
import { messageOf } from '@/lib/api/errors'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { ItemFields, type Item } from './ImportItems'
import { decode, maxFileBytes } from './teamFile'

const PreviewTeamImport = graphql(
  `
    query PreviewTeamImport($brandId: ID!, $yaml: String!) {
      previewTeamImport(brandId: $brandId, yaml: $yaml) {
        ...ItemFields
      }
    }
  `,
  [ItemFields],
)
const ImportTeam = graphql(
  `
    mutation ImportTeam($brandId: ID!, $yaml: String!) {
      importTeam(brandId: $brandId, yaml: $yaml) {
        ...ItemFields
      }
    }
  `,
  [ItemFields],
)

interface Reading {
  problem?: string
  yaml?: string
  items?: Item[]
}

/** A chosen file is previewed once: previews are limited, so this is no query that is kept up to date. */
export function useImport() {
  const client = useClient()
  const brandId = useSession().brand.id
  const [importTeam, importing] = useAction(ImportTeam)
  const [state, setState] = useState<Reading & { fileName?: string; reading?: boolean; done?: boolean }>({})

  async function preview(file: File): Promise<Reading> {
    if (file.size > maxFileBytes) return { problem: t('templates.tooLarge') }
    const yaml = await file
      .arrayBuffer()
      .then((bytes) => decode(new Uint8Array(bytes)))
      .catch(() => undefined)
    if (yaml === undefined) return { problem: t('templates.unreadable') }
    const { data, error } = await client.query(PreviewTeamImport, { brandId, yaml }, { requestPolicy: 'network-only' })
    return error ? { problem: messageOf(error) } : { yaml, items: data?.previewTeamImport }
  }

  async function choose(file: File) {
    setState({ fileName: file.name, reading: true })
    setState({ fileName: file.name, ...(await preview(file)) })
  }

  async function confirm() {
    const imported = state.yaml && (await importTeam({ brandId, yaml: state.yaml }))
    if (imported) setState({ fileName: state.fileName, items: imported.importTeam, done: true })
  }

  return { ...state, importing, choose, confirm }
}
