import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import { Versions } from '@/ui/Versions'
import { ContentFields, type Instruction } from './instructionFields'
import { valuesOf, wholeText } from './instructionValues'

const VersionsFields = graphql(
  `
    fragment VersionsFields on Instruction {
      id
      versions(first: 6, after: $after) {
        nodes {
          version
          createdAt
          author {
            ...AccountFields
          }
          content {
            ...ContentFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields, ContentFields],
)
const InstructionVersions = graphql(
  `
    query InstructionVersions($brandId: ID, $memberId: ID!, $own: Boolean!, $after: String) {
      instructions(brandId: $brandId) @skip(if: $own) {
        ...VersionsFields
      }
      member(id: $memberId) @include(if: $own) {
        id
        instructions {
          ...VersionsFields
        }
      }
    }
  `,
  [VersionsFields],
)
const RestoreInstruction = graphql(`
  mutation RestoreInstruction($id: ID!, $version: Int!) {
    restoreInstruction(id: $id, version: $version) {
      id
    }
  }
`)

interface HistoryProps {
  instruction: Instruction
  memberId?: string
  editable: boolean
}

export function InstructionHistory({ instruction: { id, layer }, memberId = '', editable }: HistoryProps) {
  const { brand, me } = useSession()
  const brandId = layer === 'PLATFORM' && me.isOperator ? null : brand.id
  const list = usePaged(
    InstructionVersions,
    { brandId, memberId, own: layer === 'MEMBER' },
    (data) => (data.member ?? data).instructions?.find((each) => each.id === id)?.versions,
  )
  const [restore, restoring] = useAction(RestoreInstruction)
  return (
    <Versions
      list={list}
      textOf={({ content }) => wholeText(valuesOf(content), layer, content.members)}
      restoring={restoring}
      onRestore={editable ? (version) => restore({ id, version }) : undefined}
    />
  )
}
