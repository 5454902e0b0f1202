import { Switch } from '@mantine/core'
import { t } from 'i18next'

export function OnOffSwitch({ on, onChange }: { on: boolean; onChange: (on: boolean) => unknown }) {
  return (
    <Switch
      aria-label={t('routines.switchedOn')}
      label={t(on ? 'routines.on' : 'routines.off')}
      mr="xs"
      checked={on}
      onChange={() => onChange(!on)}
    />
  )
}
