import { Stack, Switch } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { Panel, Section } from '@/ui/Page'
import type { PartProps, Permissions } from './permissionsQuery'
import { permissions as texts } from './texts'

const SetScopes = graphql(`
  mutation SetScopes($memberId: ID!, $scopes: [Scope!]!) {
    setScopes(memberId: $memberId, scopes: $scopes) {
      id
    }
  }
`)

const allScopes = keysOf(texts.scope)

export function Scopes({ memberId, permissions, editable }: PartProps) {
  const [save] = useAction(SetScopes)
  // A second switch builds on the first, also before the server has answered.
  const [wanted, setWanted] = useState<Permissions['scopes']>()
  const saved = allScopes.filter((scope) => permissions.scopes.includes(scope))
  if (wanted && `${wanted}` === `${saved}`) setWanted(undefined)
  const open = wanted ?? saved

  async function toggle(switched: (typeof allScopes)[number]) {
    const scopes = allScopes.filter((scope) => open.includes(scope) !== (scope === switched))
    setWanted(scopes)
    if (!(await save({ memberId, scopes }))) setWanted(undefined)
  }

  return (
    <Section title={t('permissions.scopes')} hint={t('permissions.scopesHint')}>
      <Panel>
        <Stack gap="sm">
          {allScopes.map((scope) => (
            <Switch
              key={scope}
              label={t(`permissions.scope.${scope}`)}
              checked={open.includes(scope)}
              disabled={!editable}
              onChange={() => toggle(scope)}
            />
          ))}
        </Stack>
      </Panel>
    </Section>
  )
}
