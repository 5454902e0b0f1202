import { graphql, type ResultOf } from '@/lib/api/graphql'
import { keepDraft, readDraft } from '@/lib/draft'
import { OmissionFields } from './Omissions'
import { PositionFields } from './position'

export const DraftMember = graphql(
  `
    mutation DraftMember($brandId: ID!, $text: String!) {
      draftMember(brandId: $brandId, text: $text) {
        withoutAI
        position {
          ...PositionFields
        }
        notTakenOver {
          ...OmissionFields
        }
      }
    }
  `,
  [OmissionFields, PositionFields],
)

export type Suggestion = ResultOf<typeof DraftMember>['draftMember']

/** The server stores neither the description nor the draft, which was paid for, so the tab keeps both. */
export function readDescribed(brandId: string): { text: string; suggestion?: Suggestion } {
  return JSON.parse(readDraft(`hire:${brandId}`) || '{"text":""}')
}

export function keepDescribed(brandId: string, text: string, suggestion?: Suggestion) {
  keepDraft(`hire:${brandId}`, text && JSON.stringify({ text, suggestion }))
}
