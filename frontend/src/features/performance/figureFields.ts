import { graphql, type ResultOf } from '@/lib/api/graphql'

export const FigureFields = graphql(`
  fragment FigureFields on Figures {
    from
    completed
    leadTimeSeconds
    cost
    costPerTask
    questions
    questionRate
    ratedGood
    ratedBad
    approving
    objections
    approvalRate
    asked
    askedPerTask
    onItsOwn
    lessons
  }
`)

export type Figures = ResultOf<typeof FigureFields>

export const isQuiet = ({ cost, completed, asked, approving, objections, onItsOwn, lessons }: Figures) =>
  ![Number(cost), completed, asked, approving, objections, onItsOwn, lessons].some(Boolean)
