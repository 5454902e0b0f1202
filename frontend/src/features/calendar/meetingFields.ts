import { graphql, type ResultOf } from '@/lib/api/graphql'

export const MeetingFields = graphql(`
  fragment MeetingFields on MeetingPreview {
    title
    start
    end
    allDay
    timeZone
    place
    notes
    notice
    attendees
    was {
      start
      end
      recurring
    }
  }
`)

export type Meeting = ResultOf<typeof MeetingFields>
