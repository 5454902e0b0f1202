import { Select, type SelectProps } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { asOptions } from '@/ui/inputs'

const Placement = graphql(`
  query Placement($brandId: ID!) {
    roles(brandId: $brandId) {
      id
      key
      name
      rights
    }
    brand(id: $brandId) {
      id
      teams {
        id
        name
      }
    }
  }
`)

/** The brand's roles and teams. A role is grantable when the viewer holds all of its rights. */
export function usePlacement() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: Placement, variables: { brandId: brand.id } })
  const roles = data?.roles.map((role) => ({ ...role, grantable: role.rights.every(can) })) ?? []
  return { loaded: !!data, error, roles, teams: data?.brand?.teams ?? [] }
}

export function RoleSelect(props: SelectProps) {
  const roles = usePlacement().roles.filter((role) => role.grantable || role.id === props.value)
  return <Select label={t('common.role')} data={asOptions(roles)} maxDropdownHeight={320} {...props} />
}

export function TeamSelect(props: SelectProps) {
  return (
    <Select
      label={t('common.team')}
      data={[{ value: '', label: t('common.noTeam') }, ...asOptions(usePlacement().teams)]}
      {...props}
    />
  )
}
