import { ActionIcon, Group, Text } from '@mantine/core'
import { randomId, useMediaQuery } from '@mantine/hooks'
import { IconArrowUp } from '@tabler/icons-react'
import { t } from 'i18next'
import { useEffect, useRef, useState, type KeyboardEvent, type SubmitEvent } from 'react'
import { useMutation } from 'urql'
import { messageOf } from '@/lib/api/errors'
import { graphql } from '@/lib/api/graphql'
import { keepDraft, readDraft } from '@/lib/draft'
import { MentionInput } from './MentionInput'
import { MessageReach } from './Reach'

const SendMessage = graphql(`
  mutation SendMessage($input: MessageInput!) {
    sendMessage(input: $input) {
      id
    }
  }
`)

const newKey = () => randomId(`${Date.now()}-`)

interface MessageFormProps {
  channelId: string
  threadId?: string
  label: string
  /** It takes the focus, except where that would raise a keyboard. */
  focused: boolean
}

export function MessageForm({ channelId, threadId, label, focused }: MessageFormProps) {
  const draft = `message:${threadId ?? channelId}`
  const touch = useMediaQuery('(pointer: coarse)', false, { getInitialValueInEffect: false })
  const box = useRef<HTMLFormElement>(null)
  const failed = useRef<{ body: string; idempotencyKey: string }>(null)
  const [, send] = useMutation(SendMessage)
  const [body, setBody] = useState(() => readDraft(draft))
  const [problem, setProblem] = useState<string>()

  function write(text: string) {
    keepDraft(draft, text)
    setBody(text)
    setProblem(undefined)
  }

  useEffect(() => {
    const input = box.current?.querySelector('textarea')
    if (!focused || touch || !input) return
    input.focus()
    input.setSelectionRange(input.value.length, input.value.length)
  }, [focused, touch])

  // The box is free for the next message at once. One that fails comes back, and is never sent twice.
  async function submit(event: SubmitEvent) {
    event.preventDefault()
    if (!body.trim()) return
    const attempt = failed.current?.body === body ? failed.current : { body, idempotencyKey: newKey() }
    failed.current = null
    write('')
    box.current?.querySelector('textarea')?.focus()
    const { error } = await send({ input: { channelId, threadId, ...attempt } })
    if (!error) return
    failed.current = attempt
    write([body, readDraft(draft)].filter(Boolean).join('\n'))
    setProblem(messageOf(error))
  }

  function sendOnEnter(event: KeyboardEvent<HTMLFormElement>) {
    const sends = event.ctrlKey || event.metaKey || !(touch || event.shiftKey)
    // A list of names that is open has taken the key already.
    if (event.key !== 'Enter' || !sends || event.defaultPrevented || event.nativeEvent.isComposing) return
    event.preventDefault()
    event.currentTarget.requestSubmit()
  }

  return (
    <form ref={box} onSubmit={submit} onKeyDown={sendOnEnter}>
      <Group gap={8} wrap="nowrap" align="flex-end" mb={4}>
        <MentionInput
          flex={1}
          miw={0}
          aria-label={label}
          placeholder={label}
          minRows={1}
          maxRows={8}
          value={body}
          error={!!problem}
          onChange={({ value }) => write(value)}
        />
        <ActionIcon
          type="submit"
          size={36}
          variant="filled"
          color="iris"
          aria-label={t('messages.send')}
          disabled={!body.trim()}
        >
          <IconArrowUp size={18} />
        </ActionIcon>
      </Group>
      {problem ? (
        <Text role="alert" size="xs" c="red" mih={22}>
          {problem}
        </Text>
      ) : (
        <MessageReach
          channelId={channelId}
          threadId={threadId}
          draft={body}
          otherwise={t(touch ? 'messages.mentionHint' : 'messages.keys')}
        />
      )}
    </form>
  )
}
