import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'

const Workers = graphql(`
  query Workers {
    system {
      workers
    }
  }
`)

/** Tells the operator that all work stands still, before anybody misses a result. */
export function WorkerNotice() {
  const [{ data }] = useQuery({ query: Workers, pause: !useSession().me.isOperator })
  if (data?.system.workers !== 0) return null
  const toSystem = (
    <ButtonLink variant="default" size="xs" to="/settings/{-$section}" params={{ section: 'system' }}>
      {t('system.open')}
    </ButtonLink>
  )
  return (
    <Notice tone="red" action={toSystem}>
      {t('system.noWorker')}
    </Notice>
  )
}
