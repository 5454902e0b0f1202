import { Badge, Group, Progress, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { formatShare } from '@/features/performance/numbers'
import { keysOf } from '@/lib/i18n/texts'
import { Panel, Section } from '@/ui/Page'
import { Row, Rows } from '@/ui/Rows'
import classes from './autonomy.module.css'
import type { Named } from './autonomyFields'
import type { Area } from './autonomyQuery'
import { autonomy } from './texts'
import { AreaVerdicts } from './Verdicts'

const tones = { ON_ITS_OWN: 'green', WITH_APPROVAL: 'gray', NEVER: 'red' }

export function TrackRecord({ member, areas }: { member: Named; areas: Area[] }) {
  return (
    <Section title={t('autonomy.record')} hint={t('autonomy.recordHint')}>
      {areas.length ? (
        <Rows>
          {areas.map((area) => (
            <Row key={`${area.effect} ${area.tool}`}>
              <div className={classes.area}>
                <Counts area={area} />
                <Outlook area={area} />
                <AreaVerdicts memberId={member.id} effect={area.effect} tool={area.tool} />
              </div>
            </Row>
          ))}
        </Rows>
      ) : (
        <Panel>
          <Text c="dimmed">{t('autonomy.noRecord', { name: member.account.name })}</Text>
        </Panel>
      )}
    </Section>
  )
}

function Counts({ area }: { area: Area }) {
  return (
    <div>
      <Group gap="xs">
        <Text fw={500}>{area.title}</Text>
        <Badge color={tones[area.permission]}>{t(`permissions.choice.${area.permission}`)}</Badge>
      </Group>
      <dl className={classes.counts}>
        {keysOf(autonomy.count)
          .filter((key) => area[key] > 0)
          .map((key) => (
            <div key={key}>
              <dt>{t(`autonomy.count.${key}`)}</dt>
              <dd>{area[key]}</dd>
            </div>
          ))}
      </dl>
    </div>
  )
}

/** How near the area is to a promotion, or to losing one. */
function Outlook({ area: { streak, streakNeeded, spotCheckPercent, cases, casesAllowed } }: { area: Area }) {
  const earned = !!streakNeeded && streak >= streakNeeded
  return (
    <Stack gap={4} mt={2}>
      <Text size="xs" fw={500}>
        {streakNeeded && streak <= streakNeeded
          ? t('autonomy.streakOf', { streak, needed: streakNeeded })
          : t('autonomy.streak', { streak })}
      </Text>
      {!!streakNeeded && (
        <Progress
          size={5}
          value={earned ? 100 : Math.floor((streak / streakNeeded) * 100)}
          color={earned ? 'green' : 'iris'}
          aria-label={t('autonomy.towardPromotion')}
        />
      )}
      {spotCheckPercent !== null && (
        <Text size="xs" c="dimmed">
          {t('autonomy.checked', { share: formatShare(spotCheckPercent / 100, 1) })}
        </Text>
      )}
      {cases > 0 && casesAllowed !== null && (
        <Text size="xs" c="yellow">
          {t('autonomy.cases', { cases, limit: casesAllowed })}
        </Text>
      )}
    </Stack>
  )
}
