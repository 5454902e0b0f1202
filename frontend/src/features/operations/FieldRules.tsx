import { Button, Group, Input, NativeSelect, Stack, Text, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { oneOf } from '@/lib/address'
import { keysOf } from '@/lib/i18n/texts'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { unprotected } from './classWords'
import type { Class, Operation } from './operationQueries'
import { operations } from './texts'

type Rule = Class['fields'][number]

interface RulesProps {
  operation: Operation
  /** A field without a rule is hidden, as in a connection that provides HR. */
  onlyConfirmed: boolean
  rules: Rule[]
  onChange: (rules: Rule[]) => void
}

const treatments = keysOf(operations.treatment)

export function FieldRules({ operation, onlyConfirmed, rules, onChange }: RulesProps) {
  const [search, setSearch] = useState('')
  const [limit, setLimit] = useState(10)
  // Fields with a rule come first, but none jumps while its rule is changed.
  const [leading, setLeading] = useState(() => rules.map(({ path }) => path))
  const ruled = new Map(rules.map(({ path, treatment }) => [path, treatment]))
  const paths = [...new Set([...leading, ...operation.resultFields])]
  const sought = search.trim()
  const found = paths.filter((path) => path.toLowerCase().includes(sought.toLowerCase()))
  const sensitive = unprotected(operation.suggestion, rules).filter(({ path }) => !leading.includes(path))
  const choices = [
    ...(onlyConfirmed ? [{ value: '', label: t('operations.unconfirmed') }] : []),
    ...treatments.map((value) => ({ value, label: t(`operations.treatment.${value}`) })),
  ]

  function treat(path: string, treatment?: Rule['treatment']) {
    onChange([...rules.filter((rule) => rule.path !== path), ...(treatment ? [{ path, treatment }] : [])])
  }

  function add(added: Rule[]) {
    onChange([...rules, ...added.map(({ path, treatment }) => ({ path, treatment }))])
    setLeading([...added.map(({ path }) => path), ...leading])
    setSearch('')
  }

  return (
    <Input.Wrapper label={t('operations.fields')} labelElement="div" description={t('operations.fieldsHint')}>
      <Stack gap="xs" mb="xs">
        {onlyConfirmed && <Notice tone="gray">{t('operations.onlyConfirmed')}</Notice>}
        {sensitive.length > 0 && (
          <Notice
            action={
              <Button variant="default" size="xs" onClick={() => add(sensitive)}>
                {t('operations.protect')}
              </Button>
            }
          >
            {t('operations.sensitive', { names: abridged(sensitive.map(({ path }) => path)) })}
          </Notice>
        )}
        <TextInput
          type="search"
          leftSection={<IconSearch size={16} />}
          aria-label={t('operations.findField')}
          placeholder={t('operations.findField')}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          {...exactText}
        />
        {found.slice(0, limit).map((path) => (
          <Group key={path} gap="xs" wrap="nowrap">
            <Text flex={1} size="xs" ff="monospace">
              {path}
            </Text>
            <NativeSelect
              size="xs"
              w={160}
              aria-label={path}
              data={choices}
              value={ruled.get(path) ?? (onlyConfirmed ? '' : 'SHOWN')}
              onChange={(event) => treat(path, oneOf(treatments, event.currentTarget.value))}
            />
          </Group>
        ))}
        {!paths.length && !sought && <Text c="dimmed">{t('operations.noFields')}</Text>}
        <Group gap="xs">
          {found.length > limit && (
            <Button variant="subtle" color="gray" size="xs" onClick={() => setLimit(limit + 100)}>
              {t('operations.moreFields', { count: found.length - limit })}
            </Button>
          )}
          {sought && !paths.includes(sought) && (
            <Button variant="default" size="xs" onClick={() => add([{ path: sought, treatment: 'HIDDEN' }])}>
              {t('operations.hideField', { name: sought })}
            </Button>
          )}
        </Group>
      </Stack>
    </Input.Wrapper>
  )
}

const abridged = (names: string[]) => [...names.slice(0, 5), ...(names.length > 5 ? ['…'] : [])].join(', ')
