import type { Language } from '@/lib/api/graphql'
import { checkAmount, checkOptionalAmount, toAmount, toTyped } from '@/ui/amounts'
import { checkChosen, checkFilled } from '@/ui/Form'
import { asHours, type Hours } from './hours'
import type { Member } from './memberQuery'

export const blankMember = {
  name: '',
  /** It stays fixed once the member is hired. */
  profileKey: '',
  blockKeys: [] as string[],
  jobTitle: '',
  jobDescription: '',
  responsibilities: '',
  skills: [] as string[],
  roleId: '',
  teamId: '',
  supervisorId: '',
  monthlyBudget: '',
  dailyBudget: '',
  workingHours: null as Hours | null,
  tone: '',
  language: '' as Language | '',
  modelId: '',
  parallelTasks: 1 as number | string,
  workspace: '',
  /** Null lets everyone address it. */
  allowedPeopleIds: null as string[] | null,
  /** Undefined keeps the picture that the member has. */
  pictureId: undefined as string | null | undefined,
  draft: false,
}

export type MemberValues = typeof blankMember

export const memberChecks = {
  name: checkFilled,
  roleId: checkChosen,
  monthlyBudget: checkAmount,
  dailyBudget: checkOptionalAmount,
}

export const valuesOf = (member: Member): MemberValues => ({
  ...blankMember,
  name: member.account.name,
  profileKey: member.profile?.key ?? '',
  blockKeys: member.blocks.map(({ key }) => key),
  jobTitle: member.jobTitle ?? '',
  jobDescription: member.jobDescription ?? '',
  responsibilities: member.responsibilities.join('\n'),
  skills: member.skills,
  roleId: member.role.id,
  teamId: member.team?.id ?? '',
  supervisorId: member.supervisor.id,
  monthlyBudget: toTyped(member.monthlyBudget),
  dailyBudget: toTyped(member.dailyBudget),
  workingHours: asHours(member.workingHours),
  tone: member.tone ?? '',
  language: member.language ?? '',
  modelId: member.model?.id ?? '',
  parallelTasks: member.parallelTasks,
  workspace: member.workspace.join('\n'),
  allowedPeopleIds: member.allowedPeople?.map(({ id }) => id) ?? null,
})

export const lines = (text: string) => text.split('\n').filter((line) => line.trim())

/** What hiring and editing have in common. */
export const inputOf = (values: MemberValues) => ({
  name: values.name,
  jobTitle: values.jobTitle || null,
  jobDescription: values.jobDescription || null,
  responsibilities: lines(values.responsibilities),
  skills: values.skills,
  blockKeys: values.blockKeys,
  roleId: values.roleId,
  teamId: values.teamId || null,
  supervisorId: values.supervisorId,
  monthlyBudget: toAmount(values.monthlyBudget),
  dailyBudget: toAmount(values.dailyBudget),
  workingHours: values.workingHours,
  tone: values.tone || null,
  language: values.language || null,
  modelId: values.modelId || null,
  parallelTasks: Number(values.parallelTasks),
  workspace: lines(values.workspace),
  allowedPeopleIds: values.allowedPeopleIds,
  pictureId: values.pictureId,
})
