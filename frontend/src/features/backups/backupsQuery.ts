import { graphql, type ResultOf } from '@/lib/api/graphql'

export const BackupsQuery = graphql(`
  query Backups {
    settings {
      aiEnabled
    }
    backups {
      nightly
      hour
      timeZone
      keep
      folder
      ownFolder
      nextAt
      keyFingerprint
      keyFile
      runs {
        id
        nightly
        state
        createdAt
        file
        bytes
        reason
      }
      restore {
        at
        backupAt
        openTasks
      }
    }
  }
`)

export type Backups = ResultOf<typeof BackupsQuery>['backups']
