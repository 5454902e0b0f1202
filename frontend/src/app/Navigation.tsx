import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import classes from './Navigation.module.css'
import { usePlaces } from './places'

const Counts = graphql(`
  query Counts($brandId: ID!, $tasks: Boolean!) {
    unreadMessages(brandId: $brandId) @include(if: $tasks)
    tickets(brandId: $brandId, filter: { stage: NEEDS_ANSWER }, first: 1) @include(if: $tasks) {
      totalCount
    }
    decisions(brandId: $brandId, first: 1) {
      totalCount
    }
    agentActions(brandId: $brandId, first: 1) {
      totalCount
    }
    notifications(brandId: $brandId, unreadOnly: true, first: 1) {
      totalCount
    }
  }
`)

function PlaceLinks({ places }: { places: ReturnType<typeof usePlaces> }) {
  const { brand, can } = useSession()
  const [{ data }] = useQuery({ query: Counts, variables: { brandId: brand.id, tasks: can('TASKS_VIEW') } })
  const counts: Record<string, number | undefined> = {
    '/decisions': data && data.decisions.totalCount + data.agentActions.totalCount,
    '/tickets': data?.tickets?.totalCount,
    '/messages': data?.unreadMessages,
    '/notifications': data?.notifications.totalCount,
  }
  return places.map(({ to, label, icon: Picture }) => {
    const count = counts[to] ?? 0
    return (
      <Link key={to} to={to} params={{ section: undefined }} className={classes.item}>
        <Picture size={17} />
        <span className={classes.label}>{label}</span>{' '}
        {count > 0 && (
          <span className={classes.count} data-urgent={to !== '/notifications' && to !== '/tickets'}>
            {count > 99 ? '99+' : count}
          </span>
        )}
      </Link>
    )
  })
}

export function Navigation() {
  return (
    <nav aria-label={t('shell.navigation')} className={classes.list}>
      <PlaceLinks places={usePlaces()} />
    </nav>
  )
}

/** The daily places, within reach of a thumb. The rest is in the menu. */
export function PhoneTabs() {
  const places = usePlaces().filter(({ to }) => ['/', '/decisions', '/tasks', '/team', '/messages'].includes(to))
  return (
    <nav aria-label={t('shell.navigation')} className={classes.tabs}>
      <PlaceLinks places={places} />
    </nav>
  )
}
