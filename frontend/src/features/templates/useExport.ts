import { useClient } from 'urql'
import { messageOf } from '@/lib/api/errors'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { complain } from '@/lib/toast'
import { download } from './teamFile'

const ExportTeam = graphql(`
  query ExportTeam($brandId: ID!, $templateId: ID) {
    exportTeam(brandId: $brandId, templateId: $templateId)
  }
`)

/** Downloads the team, or one template, as a file of the given name. */
export function useExport() {
  const client = useClient()
  const brandId = useSession().brand.id
  return async (name: string, templateId?: string) => {
    const { data, error } = await client.query(ExportTeam, { brandId, templateId }, { requestPolicy: 'network-only' })
    if (error) complain(messageOf(error))
    else if (data) download(name, data.exportTeam)
  }
}
