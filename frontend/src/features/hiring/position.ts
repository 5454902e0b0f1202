import type { MemberValues } from '@/features/members/memberValues'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { toTyped } from '@/ui/amounts'

export const PositionFields = graphql(`
  fragment PositionFields on Position {
    name
    jobTitle
    jobDescription
    tone
    monthlyBudget
    responsibilities
    skills
    blockKeys
    workspace
    profile {
      key
      title
    }
    role {
      id
      name
    }
  }
`)

export type Position = ResultOf<typeof PositionFields>

/** A form's values with whatever a position says, apart from its role. */
export const withPosition = (values: MemberValues, position: Position): MemberValues => ({
  ...values,
  profileKey: position.profile?.key ?? '',
  name: position.name || values.name,
  jobTitle: position.jobTitle || values.jobTitle,
  jobDescription: position.jobDescription || values.jobDescription,
  tone: position.tone || values.tone,
  monthlyBudget: toTyped(position.monthlyBudget) || values.monthlyBudget,
  responsibilities: position.responsibilities.join('\n'),
  skills: position.skills,
  blockKeys: position.blockKeys,
  workspace: position.workspace.join('\n'),
})
