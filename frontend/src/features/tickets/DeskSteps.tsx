import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { ChecklistItem } from '@/ui/Checklist'
import { ButtonLink } from '@/ui/links'
import { Rows } from '@/ui/Rows'
import { useDesk } from './useDesk'

/** What a desk still needs. One that has it all shows nothing. */
export function DeskSteps({ withPool = true }: { withPool?: boolean }) {
  const { can } = useSession()
  const { desk } = useDesk()
  if (!desk) return null
  const staffed = desk.categories.some(({ pool }) => pool.length > 0)
  const steps = (
    [
      { name: 'mailbox', section: 'mailboxes', right: 'CONNECTIONS_MANAGE', done: desk.addresses.length > 0 },
      { name: 'server', section: 'mail', right: 'CONNECTIONS_MANAGE', done: desk.canReply },
      { name: 'pool', section: 'desk', right: 'TEAM_MANAGE', done: staffed },
    ] as const
  ).filter(({ name }) => withPool || name !== 'pool')
  if (steps.every(({ done }) => done)) return null
  return (
    <Rows>
      {steps.map(({ name, section, right, done }) => (
        <ChecklistItem key={name} done={done} title={t(`tickets.step.${name}`)} hint={t(`tickets.stepHint.${name}`)}>
          {can(right) ? (
            <ButtonLink
              to="/settings/{-$section}"
              params={{ section }}
              variant="default"
              size="xs"
              aria-label={`${t('tickets.stepOpen')}: ${t(`tickets.step.${name}`)}`}
            >
              {t('tickets.stepOpen')}
            </ButtonLink>
          ) : (
            t('tickets.askAdmin')
          )}
        </ChecklistItem>
      ))}
    </Rows>
  )
}
