import { Button, CloseButton, FileButton, Loader, Text } from '@mantine/core'
import { IconFile, IconPaperclip } from '@tabler/icons-react'
import { t } from 'i18next'
import { useRef, type ReactNode } from 'react'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { formatTime } from '@/lib/dates'
import { AccountFields } from '@/lib/session'
import { formatSize } from '@/lib/size'
import classes from './FileChips.module.css'
import type { useUploads } from './useUploads'

export const AttachmentFields = graphql(
  `
    fragment AttachmentFields on Attachment {
      id
      name
      size
      url
      commentId
      letterId
      unreadable
      createdAt
      author {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
)

export type Attachment = ResultOf<typeof AttachmentFields>

interface ChipProps {
  file: { name: string; size: number; url?: string; unreadable?: string | null; refusal?: string; createdAt?: string }
  busy?: boolean
  onRemove?: () => void
  children?: ReactNode
}

function Chip({ file, busy, onRemove, children }: ChipProps) {
  const { name, size, url, unreadable, refusal, createdAt } = file
  return (
    <li className={classes.chip} title={createdAt && formatTime(createdAt)}>
      {busy ? <Loader size={16} color="gray" /> : <IconFile size={17} />}
      <div className={classes.text}>
        {url ? (
          <a href={url} download={name}>
            {name}
          </a>
        ) : (
          <span>{name}</span>
        )}
        <Text component="div" size="xs" c="dimmed">
          {busy ? t('files.uploading') : formatSize(size)}
          {children && <> · {children}</>}
        </Text>
        {refusal && (
          <Text size="xs" c="red" role="alert">
            {refusal}
          </Text>
        )}
        {unreadable && (
          <Text size="xs" c="yellow">
            {t('files.unreadable', { reason: unreadable })}
          </Text>
        )}
      </div>
      {onRemove && <CloseButton aria-label={t('common.removeNamed', { name })} onClick={onRemove} />}
    </li>
  )
}

interface AttachmentsProps {
  attachments: Attachment[]
  detail?: (attachment: Attachment) => ReactNode
  onRemove?: (attachment: Attachment) => void
}

export function AttachmentChips({ attachments, detail, onRemove }: AttachmentsProps) {
  if (!attachments.length) return null
  return (
    <ul className={classes.chips}>
      {attachments.map((file) => (
        <Chip key={file.id} file={file} onRemove={onRemove && (() => onRemove(file))}>
          {detail?.(file)}
        </Chip>
      ))}
    </ul>
  )
}

export function UploadChips({ uploads }: { uploads: ReturnType<typeof useUploads> }) {
  if (!uploads.files.length) return null
  return (
    <ul className={classes.chips}>
      {uploads.files.map((file) => (
        <Chip key={file.key} file={file} busy={!file.id && !file.refusal} onRemove={() => uploads.remove(file.key)} />
      ))}
    </ul>
  )
}

export function AttachButton({ onChoose, busy }: { onChoose: (files: File[]) => void; busy?: boolean }) {
  // Without a reset, choosing the same file again would go unnoticed.
  const reset = useRef<() => void>(null)
  return (
    <FileButton
      multiple
      resetRef={reset}
      onChange={(files) => {
        onChoose(files)
        reset.current?.()
      }}
    >
      {(props) => (
        <Button
          {...props}
          variant="subtle"
          color="gray"
          size="compact-sm"
          loading={busy}
          leftSection={<IconPaperclip size={15} />}
        >
          {t('files.attach')}
        </Button>
      )}
    </FileButton>
  )
}
