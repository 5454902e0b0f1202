import { Group, Radio, SimpleGrid, Text } from '@mantine/core'
import { t } from 'i18next'
import { useId } from 'react'
import classes from './members.module.css'
import type { JobProfile } from './useJobProfiles'

interface ChoiceProps {
  profiles: JobProfile[]
  chosen?: JobProfile
  onChoose: (profile?: JobProfile) => void
}

export function ProfileChoice({ profiles, chosen, onChoose }: ChoiceProps) {
  const own = { key: 'own', title: t('members.ownJob'), summary: t('members.ownJobHint') }
  return (
    <Radio.Group
      label={t('members.startFrom')}
      value={chosen?.key ?? own.key}
      onChange={(key) => onChoose(profiles.find((profile) => profile.key === key))}
    >
      <SimpleGrid cols={{ xs: 2 }} spacing="xs">
        {[own, ...profiles].map(({ key, title, summary }) => (
          <Card key={key} value={key} title={title} summary={summary} />
        ))}
      </SimpleGrid>
    </Radio.Group>
  )
}

function Card({ value, title, summary }: { value: string; title: string; summary: string }) {
  const id = useId()
  return (
    <Radio.Card value={value} radius="lg" className={classes.profile} aria-label={title} aria-describedby={id}>
      <Group wrap="nowrap" align="flex-start" gap="sm">
        <Radio.Indicator />
        <div>
          <Text fw={500}>{title}</Text>
          <Text id={id} size="xs" c="dimmed">
            {summary}
          </Text>
        </div>
      </Group>
    </Radio.Card>
  )
}
