import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

/** A decision as it is shown beside the work that it is about. */
export const RemarkFields = graphql(
  `
    fragment RemarkFields on Verdict {
      id
      kind
      remark
      learned
      createdAt
      person {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
)

/** A decision in a list, where it must name that work. */
export const VerdictFields = graphql(
  `
    fragment VerdictFields on Verdict {
      ...RemarkFields
      subject
      task {
        id
        title
      }
    }
  `,
  [RemarkFields],
)

export type Remark = ResultOf<typeof RemarkFields>
export type Verdict = ResultOf<typeof VerdictFields>
