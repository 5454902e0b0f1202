import { Button, List, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { OutsideLink, shortAddress } from '@/features/web/OutsideLink'
import { Notice } from '@/ui/Notice'
import { Quote } from './Quote'
import type { Preview } from './usePreview'

const feedsOffered = 3

export function SourcePreview({ preview, onTakeFeed }: { preview: Preview; onTakeFeed: (address: string) => unknown }) {
  const { title, text, entries, feeds } = preview
  return (
    <Stack gap="xs" aria-live="polite">
      {feeds.slice(0, feedsOffered).map((address) => (
        <Notice
          key={address}
          tone="gray"
          action={
            <Button variant="default" size="xs" onClick={() => onTakeFeed(address)}>
              {t('watches.takeFeed')}
            </Button>
          }
        >
          {t('watches.hasFeed', { address: shortAddress(address) })}
        </Notice>
      ))}
      {text || entries.length ? (
        <Quote label={t('watches.wouldSee')}>
          {title && (
            <Text fw={600} mb={4}>
              {title}
            </Text>
          )}
          {text}
          {entries.length > 0 && (
            <List spacing={2} size="sm">
              {entries.map(({ title, link }, index) => (
                <List.Item key={index}>{link ? <OutsideLink address={link}>{title}</OutsideLink> : title}</List.Item>
              ))}
            </List>
          )}
        </Quote>
      ) : (
        <Notice>{t('watches.seesNothing')}</Notice>
      )}
    </Stack>
  )
}
