import { Button, Chip, Group, Select, Stack, Text, TextInput } from '@mantine/core'
import { IconEye } from '@tabler/icons-react'
import { t } from 'i18next'
import type { KeyboardEvent } from 'react'
import type { Member } from '@/features/members/memberQuery'
import { useMembers } from '@/features/members/useMembers'
import { keysOf } from '@/lib/i18n/texts'
import { exactText } from '@/ui/inputs'
import { OperationFields } from './OperationFields'
import { SourcePreview } from './SourcePreview'
import { watches } from './texts'
import type { usePreview } from './usePreview'
import { onWeb, type WatchForm, type WatchValues } from './watchValues'

interface SourceFieldsProps {
  member: Member
  form: WatchForm
  look: ReturnType<typeof usePreview>
}

const hasAddress = (type: WatchValues['sourceType']) => type === 'PAGE' || type === 'FEED'

export function SourceFields({ member, form, look }: SourceFieldsProps) {
  const { sourceType, source, rhythm } = form.values

  function chooseType(type: WatchValues['sourceType']) {
    form.setValues({
      sourceType: type,
      source: hasAddress(type) && hasAddress(sourceType) ? source : '',
      arguments: '',
      threshold: '',
      rhythm: rhythm === 'HOURLY' && onWeb(type) ? 'DAILY' : rhythm,
    })
    form.clearErrors()
  }

  function takeFeed(address: string) {
    form.setValues({ sourceType: 'FEED', source: address })
    return look.load()
  }

  function previewOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    return look.load()
  }

  return (
    <Stack>
      <Group gap={6} role="radiogroup" aria-label={t('watches.sourceType')}>
        {keysOf(watches.type).map((type) => (
          <Chip
            key={type}
            type="radio"
            name="sourceType"
            checked={type === sourceType}
            onChange={() => chooseType(type)}
          >
            {t(`watches.type.${type}`)}
          </Chip>
        ))}
      </Group>
      {onWeb(sourceType) && (
        <TextInput
          label={t(hasAddress(sourceType) ? 'watches.address' : 'watches.query')}
          description={t(`watches.typeHint.${sourceType}`)}
          {...(hasAddress(sourceType) && { ...exactText, inputMode: 'url', placeholder: 'https://' })}
          onKeyDown={previewOnEnter}
          {...form.getInputProps('source')}
        />
      )}
      {sourceType === 'OPERATION' && <OperationFields member={member} form={form} />}
      {sourceType === 'COLLEAGUE' ? (
        <ColleagueSelect memberId={member.id} form={form} />
      ) : (
        <Group gap="xs">
          <Button variant="default" leftSection={<IconEye size={16} />} loading={look.loading} onClick={look.load}>
            {t('watches.preview')}
          </Button>
          {sourceType === 'SEARCH' && (
            <Text size="xs" c="dimmed">
              {t('watches.previewCosts')}
            </Text>
          )}
        </Group>
      )}
      {look.preview && <SourcePreview preview={look.preview} onTakeFeed={takeFeed} />}
    </Stack>
  )
}

function ColleagueSelect({ memberId, form }: { memberId: string; form: WatchForm }) {
  const colleagues = useMembers().data?.filter(({ id }) => id !== memberId) ?? []
  return (
    <Select
      label={t('watches.colleague')}
      description={t('watches.typeHint.COLLEAGUE')}
      data={colleagues.map(({ id, account }) => ({ value: id, label: account.name }))}
      searchable
      nothingFoundMessage={t('common.nothingFound')}
      {...form.getInputProps('source')}
      value={form.values.source || null}
    />
  )
}
