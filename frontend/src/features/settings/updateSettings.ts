import { graphql } from '@/lib/api/graphql'

export const UpdateSettings = graphql(`
  mutation UpdateSettings($input: SettingsInput!) {
    updateSettings(input: $input) {
      currency
    }
  }
`)
