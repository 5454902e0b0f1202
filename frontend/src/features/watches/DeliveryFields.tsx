import { NumberInput, Select, SimpleGrid, TextInput } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import type { Member } from '@/features/members/memberQuery'
import { ChannelsQuery } from '@/features/messages/channelFields'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { watches } from './texts'
import { onWeb, type WatchForm } from './watchValues'

export function RhythmFields({ form }: { form: WatchForm }) {
  const { timeZone } = useSession().brand
  const { sourceType, rhythm } = form.values
  const rhythms = keysOf(watches.rhythms).filter((each) => each !== 'HOURLY' || !onWeb(sourceType))
  return (
    <SimpleGrid cols={{ xs: 2 }}>
      <Select
        label={t('watches.rhythm')}
        data={rhythms.map((value) => ({ value, label: t(`watches.rhythms.${value}`) }))}
        {...form.getInputProps('rhythm')}
      />
      {rhythm === 'WEEKLY' && (
        <Select
          label={t('watches.weekday')}
          data={keysOf(watches.day).map((value) => ({ value, label: t(`watches.day.${value}`) }))}
          {...form.getInputProps('weekday')}
        />
      )}
      {rhythm !== 'HOURLY' && (
        <TextInput type="time" label={t('watches.time')} description={timeZone} {...form.getInputProps('timeOfDay')} />
      )}
    </SimpleGrid>
  )
}

export function TargetFields({ member, form }: { member: Member; form: WatchForm }) {
  const { target } = form.values
  const { id: accountId, name } = member.account
  const [{ data }] = useQuery({ query: ChannelsQuery, variables: { brandId: member.brand.id } })
  const channels = data?.channels.filter(
    (channel) => channel.name && !channel.archived && channel.participants.some(({ id }) => id === accountId),
  )
  return (
    <SimpleGrid cols={{ xs: 2 }}>
      <Select
        label={t('watches.targetLabel')}
        description={t(`watches.targetHint.${target}`, { name })}
        data={keysOf(watches.target).map((value) => ({ value, label: t(`watches.target.${value}`) }))}
        {...form.getInputProps('target')}
      />
      {target === 'CHANNEL' && (
        <Select
          label={t('watches.channel')}
          description={channels?.length === 0 && t('watches.noChannel', { name })}
          data={channels?.map((channel) => ({ value: channel.id, label: `#${channel.name}` }))}
          {...form.getInputProps('channelId')}
        />
      )}
      <NumberInput
        label={t('watches.cooldown')}
        description={t('watches.cooldownHint')}
        allowDecimal={false}
        allowNegative={false}
        hideControls
        {...form.getInputProps('cooldownHours')}
      />
    </SimpleGrid>
  )
}
