import { ProposalFields, SpotCheckFields } from '@/features/autonomy/autonomyFields'
import { DraftFields } from '@/features/knowledge/draftFields'
import { LessonFields } from '@/features/lessons/lessonFields'
import { FindingFields } from '@/features/watches/watchFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import type { DecisionKind } from './search'

const Decisions = graphql(
  `
    query Decisions($brandId: ID!, $others: Boolean, $kind: DecisionKind, $first: Int, $after: String) {
      decisions(brandId: $brandId, others: $others, kind: $kind, first: $first, after: $after) {
        totalCount
        nodes {
          id
          kind
          entryId
          createdAt
          member {
            id
            account {
              ...AccountFields
            }
          }
          inCharge {
            id
            name
          }
          comment {
            id
            kind
            body
            mentions {
              ...AccountFields
            }
          }
          effect {
            id
            tool
            title
            summary
            canDecide
            approval {
              id
              escalated
              newRecipients
              overtakenBy {
                id
              }
            }
          }
          task {
            id
            title
            ticket {
              id
            }
          }
          spotCheck {
            ...SpotCheckFields
          }
          proposal {
            ...ProposalFields
          }
          lesson {
            ...LessonFields
          }
          article {
            ...DraftFields
          }
          finding {
            ...FindingFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields, DraftFields, FindingFields, LessonFields, ProposalFields, SpotCheckFields],
)

export type Decision = ResultOf<typeof Decisions>['decisions']['nodes'][number]

export const useDecisions = (filter: { first: number; others?: boolean; kind?: DecisionKind }) =>
  usePaged(Decisions, { brandId: useSession().brand.id, ...filter }, (data) => data.decisions)
