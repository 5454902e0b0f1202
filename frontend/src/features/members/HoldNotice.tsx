import { Button } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession, type Session } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'

const ResumeMember = graphql(`
  mutation ResumeMember($id: ID!) {
    resumeMember(id: $id) {
      id
    }
  }
`)

type Hold = NonNullable<Session['brand']['hold']>

export function HoldNotice({ hold, memberId }: { hold: Hold | null; memberId?: string }) {
  if (!hold) return null
  return (
    <Notice
      tone={hold.code === 'MEMBER_ARCHIVED' ? 'gray' : 'yellow'}
      action={<Remedy code={hold.code} memberId={memberId} />}
    >
      {hold.text}
    </Notice>
  )
}

const look = { variant: 'default', size: 'xs' }

/** The way out of a hold, for a viewer whose move it is. */
export function Remedy({ code, memberId }: { code: Hold['code']; memberId?: string }) {
  const { can, me } = useSession()
  const [resume, busy] = useAction(ResumeMember)
  const managed = can('TEAM_MANAGE') && memberId
  const toSettings = (section: string, label: string) => (
    <ButtonLink {...look} to="/settings/{-$section}" params={{ section }}>
      {label}
    </ButtonLink>
  )
  const toForm = (label: string) =>
    managed && (
      <ButtonLink {...look} to="/team/$memberId/edit" params={{ memberId: managed }}>
        {label}
      </ButtonLink>
    )
  const switchOn = (label: string) =>
    managed && (
      <Button {...look} loading={busy} onClick={() => resume({ id: managed })}>
        {label}
      </Button>
    )

  switch (code) {
    case 'NO_MODEL':
      return me.isOperator && toSettings('models', t('models.connect'))
    case 'MODEL_TROUBLE':
      return me.isOperator && toSettings('models', t('members.remedy.models'))
    case 'AI_OFF':
    case 'TEAM_OFF':
      return me.isOperator && toSettings('installation', t('members.remedy.switches'))
    case 'BRAND_BUDGET':
      return can('BRAND_MANAGE') && toSettings('brand', t('members.remedy.budget'))
    case 'MONTHLY_BUDGET':
    case 'DAILY_BUDGET':
      return toForm(t('members.remedy.budget'))
    case 'OUTSIDE_HOURS':
      return toForm(t('members.remedy.hours'))
    case 'NO_RUNTIME':
      return (
        managed && (
          <ButtonLink {...look} to="/team/$memberId" params={{ memberId: managed }} search={{ tab: 'runtime' }}>
            {t('members.remedy.runtime')}
          </ButtonLink>
        )
      )
    case 'MEMBER_DRAFT':
      return switchOn(t('members.switchOn'))
    case 'MEMBER_PAUSED':
      return switchOn(t('members.resume'))
    default:
      return null
  }
}
