import { Button, Group, Stack, Text } from '@mantine/core'
import { IconCheck, IconFlag } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { MailView } from '@/features/approvals/MailView'
import { Sheet, Values } from '@/features/approvals/Sheet'
import { outliving } from '@/features/approvals/useApprove'
import { keepRowFocus } from '@/features/decisions/keepRowFocus'
import { ReasonForm } from '@/features/ratings/ReasonForm'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Markdown } from '@/ui/Markdown'
import type { Named, SpotCheck } from './autonomyFields'

const ReviewSpotCheck = graphql(`
  mutation ReviewSpotCheck($id: ID!, $fine: Boolean!, $reason: String) {
    reviewSpotCheck(id: $id, fine: $fine, reason: $reason) {
      id
    }
  }
`)

interface CheckProps {
  check: SpotCheck
  member: Named
  onSettled: () => void
}

/** Something that a member did on its own, as it went out. */
export function SpotCheckView(props: CheckProps) {
  const { effect, mail, report } = props.check
  const decides = useSession().can('APPROVALS_DECIDE')
  const time = formatTime(effect.sentAt ?? effect.createdAt)
  return (
    <Stack gap="sm">
      <div>
        <Sheet title={effect.title} detail={t('autonomy.check.done', { time })}>
          {mail && <MailView mail={mail} />}
          {report && (
            <div>
              <Markdown text={report} />
            </div>
          )}
          {!mail && !report && effect.fields && <Values fields={effect.fields} />}
        </Sheet>
      </div>
      {decides ? <Judgement {...props} /> : <Text c="dimmed">{t('decisions.cannotApprove')}</Text>}
    </Stack>
  )
}

function Judgement({ check: { id }, member, onSettled }: CheckProps) {
  const [send, busy] = useAction(ReviewSpotCheck)
  const [objecting, setObjecting] = useState(false)

  async function review(...input: Parameters<typeof send>) {
    if (!(await send(...input))) return
    announce(t(input[0].fine ? 'autonomy.check.foundFine' : 'ratings.objected'))
    onSettled()
  }

  function close() {
    keepRowFocus()
    setObjecting(false)
  }

  if (objecting)
    return (
      <ReasonForm
        label={t('ratings.wrongPrompt')}
        hint={t('autonomy.check.hint', { name: member.account.name })}
        submitLabel={t('ratings.object')}
        onSubmit={(reason, form) => review({ id, fine: false, reason }, outliving(form))}
        onClose={close}
      />
    )
  const flex = { base: '1 1 auto', xs: 'none' }
  return (
    <Group gap="xs">
      <Button
        leftSection={<IconCheck size={16} />}
        loading={busy}
        // The second half of a double click may land on the spot check that comes next.
        onClick={(event) => event.detail > 1 || review({ id, fine: true })}
        flex={flex}
        data-key="a"
      >
        {t('autonomy.check.fine')}
      </Button>
      <Button
        variant="default"
        leftSection={<IconFlag size={16} />}
        onClick={() => setObjecting(true)}
        flex={flex}
        data-key="r"
      >
        {t('autonomy.check.object')}
      </Button>
    </Group>
  )
}
