import { graphql, type ResultOf } from '@/lib/api/graphql'

export const SystemQuery = graphql(`
  query System {
    system {
      version
      origin
      redisAnswers
      workers
      processes {
        id
        host
        pid
        version
        startedAt
        serves
        works
        stopping
        sessions
        places
      }
      backlog {
        working
        queued
        waitingForPeople
        jobs
        unattendedFor
      }
      database {
        version
        bytes
      }
    }
  }
`)

export type System = ResultOf<typeof SystemQuery>['system']
