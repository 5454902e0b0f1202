import { List } from '@mantine/core'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { runtimes } from './texts'

export const Limits = () => (
  <List spacing={6} size="sm" listStyleType="disc">
    {keysOf(runtimes.limit).map((limit) => (
      <List.Item key={limit}>{t(`runtimes.limit.${limit}`)}</List.Item>
    ))}
  </List>
)
