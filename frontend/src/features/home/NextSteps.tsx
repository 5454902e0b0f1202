import { Button } from '@mantine/core'
import { useLocalStorage } from '@mantine/hooks'
import { linkOptions } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { ChecklistItem } from '@/ui/Checklist'
import { ButtonLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Rows } from '@/ui/Rows'

const Equipment = graphql(`
  query Equipment($brandId: ID!, $knowledge: Boolean!, $connections: Boolean!, $people: Boolean!, $operator: Boolean!) {
    articles(brandId: $brandId, published: true, first: 1) @include(if: $knowledge) {
      nodes {
        id
      }
    }
    mailServer(brandId: $brandId) @include(if: $connections) {
      __typename
    }
    integrations(brandId: $brandId) @include(if: $connections) {
      id
    }
    people(brandId: $brandId, first: 2) @include(if: $people) {
      nodes {
        email
      }
    }
    backups @include(if: $operator) {
      nightly
      folder
    }
  }
`)

const toSettings = (section: string) => linkOptions({ to: '/settings/{-$section}', params: { section } })

/** What turns a first result into daily work, as far as the viewer may set it up. */
export function NextSteps() {
  const { brand, me, can } = useSession()
  const [hidden, setHidden] = useLocalStorage({
    key: `next-steps-hidden:${brand.id}`,
    defaultValue: false,
    getInitialValueInEffect: false,
  })
  const may = {
    knowledge: can('KNOWLEDGE_MANAGE') && can('TASKS_VIEW'),
    connections: can('CONNECTIONS_MANAGE'),
    people: can('PEOPLE_MANAGE'),
    operator: me.isOperator,
  }
  const [{ data }] = useQuery({ query: Equipment, variables: { brandId: brand.id, ...may }, pause: hidden })
  if (hidden || !data) return null

  const all = [
    { name: 'knowledge', shown: may.knowledge, done: !!data.articles?.nodes.length, link: { to: '/knowledge' } },
    { name: 'mail', shown: may.connections, done: !!data.mailServer, link: toSettings('mail') },
    { name: 'system', shown: may.connections, done: !!data.integrations?.length, link: toSettings('connections') },
    { name: 'people', shown: may.people, done: data.people?.nodes.length === 2, link: toSettings('people') },
    {
      name: 'backups',
      shown: may.operator,
      done: !!data.backups?.nightly && !!data.backups.folder,
      link: toSettings('backups'),
    },
  ] as const
  const steps = all.filter(({ shown }) => shown)
  if (steps.every(({ done }) => done)) return null

  const hide = (
    <Button variant="subtle" color="gray" size="compact-sm" onClick={() => setHidden(true)}>
      {t('home.hideSteps')}
    </Button>
  )
  return (
    <Section title={t('home.nextSteps')} action={hide}>
      <Rows>
        {steps.map(({ name, done, link }) => (
          <ChecklistItem key={name} done={done} title={t(`home.step.${name}`)} hint={t(`home.stepHint.${name}`)}>
            <ButtonLink
              {...link}
              variant="default"
              size="xs"
              aria-label={`${t('home.openStep')}: ${t(`home.step.${name}`)}`}
            >
              {t('home.openStep')}
            </ButtonLink>
          </ChecklistItem>
        ))}
      </Rows>
    </Section>
  )
}
