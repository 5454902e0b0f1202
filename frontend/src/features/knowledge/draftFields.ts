import { graphql } from '@/lib/api/graphql'

/** What a list of decisions shows. The text is loaded when a row is opened. */
export const DraftFields = graphql(`
  fragment DraftFields on Article {
    id
    title
  }
`)
