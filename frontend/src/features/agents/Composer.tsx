import { ActionIcon, Group, Text, Textarea } from '@mantine/core'
import { useMediaQuery } from '@mantine/hooks'
import { IconArrowUp, IconPlayerStopFilled } from '@tabler/icons-react'
import { t } from 'i18next'
import { useEffect, useRef, useState, type KeyboardEvent, type SubmitEvent } from 'react'
import type { CombinedError } from 'urql'
import { messageOf } from '@/lib/api/errors'
import { keepDraft, readDraft } from '@/lib/draft'

interface ComposerProps {
  /** Tells its unsent text from that of others. */
  id: string
  agentName: string
  onSend: (message: string) => Promise<{ error?: CombinedError }>
  /** Set while a run is open. The next message can be written, but not yet sent. */
  onStop?: () => unknown
}

export function Composer({ id, agentName, onSend, onStop }: ComposerProps) {
  const draft = `agent:${id}`
  const touch = useMediaQuery('(pointer: coarse)', false, { getInitialValueInEffect: false })
  const box = useRef<HTMLTextAreaElement>(null)
  const [message, setMessage] = useState(() => readDraft(draft))
  const [problem, setProblem] = useState<string>()
  const label = t('agents.write', { name: agentName })

  useEffect(() => {
    if (!touch) box.current?.focus()
  }, [touch])

  function write(text: string) {
    keepDraft(draft, text)
    setMessage(text)
    setProblem(undefined)
  }

  // The box empties at once, so that a second Enter sends nothing. A message that fails comes back.
  async function submit(event: SubmitEvent) {
    event.preventDefault()
    if (!message.trim()) return
    if (onStop) return setProblem(t('agents.notDone'))
    write('')
    const { error } = await onSend(message)
    if (!error) return
    write([message, readDraft(draft)].filter(Boolean).join('\n'))
    setProblem(messageOf(error))
  }

  function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
    const sends = event.ctrlKey || event.metaKey || !(touch || event.shiftKey)
    if (event.key !== 'Enter' || !sends || event.nativeEvent.isComposing) return
    event.preventDefault()
    event.currentTarget.form?.requestSubmit()
  }

  return (
    <form onSubmit={submit}>
      <Group gap={8} wrap="nowrap" align="flex-end" mb={4}>
        <Textarea
          ref={box}
          flex={1}
          miw={0}
          aria-label={label}
          placeholder={label}
          autosize
          minRows={1}
          maxRows={8}
          value={message}
          error={!!problem}
          onChange={(event) => write(event.currentTarget.value)}
          onKeyDown={sendOnEnter}
        />
        {onStop ? (
          <ActionIcon
            key="stop"
            size={36}
            variant="default"
            aria-label={t('agents.stop')}
            title={t('agents.stop')}
            // The second half of a double click on “Send” must not stop what it has started.
            onClick={(event) => event.detail <= 1 && onStop()}
          >
            <IconPlayerStopFilled size={14} />
          </ActionIcon>
        ) : (
          <ActionIcon
            type="submit"
            size={36}
            variant="filled"
            color="iris"
            aria-label={t('messages.send')}
            disabled={!message.trim()}
          >
            <IconArrowUp size={18} />
          </ActionIcon>
        )}
      </Group>
      <Text role={problem ? 'alert' : undefined} size="xs" c={problem ? 'red' : 'dimmed'} mih={22}>
        {problem ?? t('agents.onlyYou')}
      </Text>
    </form>
  )
}
