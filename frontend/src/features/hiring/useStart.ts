import type { UseFormReturnType } from '@mantine/form'
import { lines, type MemberValues } from '@/features/members/memberValues'
import { usePlacement } from '@/features/people/placement'
import { changed } from '@/lib/changed'
import { freeName } from './freeName'
import { withPosition, type Position } from './position'
import { useProfiles, type Profile } from './profileQuery'

const proposedBy = (profile?: Profile) => profile?.proposal.operations.map(({ entry }) => entry) ?? []

/** What a form for a member or a template starts with, given its `blank` values and the names that are `taken`. */
export function useStart(blank: MemberValues, taken: string[] = []) {
  const placement = usePlacement()
  const { profiles, error } = useProfiles()
  const roles = placement.roles.filter(({ grantable }) => grantable)
  const find = (key?: string) => profiles?.find((profile) => profile.key === key?.toLowerCase())

  function fromProfile(key?: string): MemberValues {
    const profile = find(key)
    return {
      ...blank,
      roleId: roles.find((role) => role.key === (profile?.roleKey ?? 'delivery'))?.id ?? '',
      ...(profile && {
        profileKey: profile.key,
        name: freeName(profile.suggestedName, taken),
        jobTitle: profile.title,
        jobDescription: profile.jobDescription,
        responsibilities: profile.responsibilities.join('\n'),
        skills: profile.skills,
        workspace: proposedBy(profile).join('\n'),
      }),
    }
  }

  function fromPosition(position: Position): MemberValues {
    // Where its role is gone or not the viewer's to give, they choose one themselves.
    const roleId = roles.find(({ id }) => id === position.role?.id)?.id ?? ''
    const values = withPosition(fromProfile(position.profile?.key), position)
    return { ...values, roleId, name: freeName(values.name, taken) }
  }

  /** Moves a form to another profile. What did not come from the former one stays. */
  function follow(form: UseFormReturnType<MemberValues>, key: string) {
    const { profileKey, workspace, blockKeys } = form.values
    const own = lines(workspace).filter((entry) => !proposedBy(find(profileKey)).includes(entry))
    form.setValues({
      ...fromProfile(key),
      ...changed(fromProfile(profileKey), form.values),
      blockKeys: blockKeys.filter((block) => block !== key),
      workspace: [...new Set([...proposedBy(find(key)), ...own])].join('\n'),
    })
  }

  return {
    loaded: placement.loaded && !!profiles,
    error: error ?? placement.error,
    profiles: profiles ?? [],
    find,
    fromProfile,
    fromPosition,
    follow,
  }
}

export type Start = ReturnType<typeof useStart>
