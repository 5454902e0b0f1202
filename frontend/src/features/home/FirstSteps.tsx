import { Button, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { openModelForm } from '@/features/models/openModelForm'
import { useNewTask } from '@/features/tasks/useNewTask'
import { graphql } from '@/lib/api/graphql'
import { useInstallation, useSession } from '@/lib/session'
import { ChecklistItem } from '@/ui/Checklist'
import { ButtonLink, TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Rows } from '@/ui/Rows'

const Progress = graphql(`
  query Progress($brandId: ID!, $team: Boolean!) {
    brand(id: $brandId) {
      id
      hold {
        code
      }
    }
    members(brandId: $brandId, first: 1) @include(if: $team) {
      nodes {
        id
        account {
          id
        }
      }
    }
    work(brandId: $brandId, first: 1) @include(if: $team) {
      nodes {
        id
      }
    }
  }
`)

/** How far the brand has come. Someone who may not see the team is told of no member. */
export function useProgress() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: Progress, variables: { brandId: brand.id, team: can('TEAM_VIEW') } })
  const progress = data && {
    model: data.brand?.hold?.code !== 'NO_MODEL',
    member: data.members?.nodes[0],
    task: !!data.work?.nodes.length,
  }
  return { progress, error }
}

export function FirstSteps({ progress }: { progress: NonNullable<ReturnType<typeof useProgress>['progress']> }) {
  const { model, member, task } = progress
  const { me, can } = useSession()
  const { currency } = useInstallation()
  const newTask = useNewTask()
  return (
    <Section title={t('home.firstSteps')}>
      <Rows>
        <ChecklistItem
          done={model}
          title={t('models.connect')}
          hint={t(me.isOperator ? 'home.modelHint' : 'home.modelByOperator')}
        >
          {me.isOperator && (
            <Button autoFocus={!member} onClick={() => openModelForm()}>
              {t('models.connect')}
            </Button>
          )}
        </ChecklistItem>
        <ChecklistItem done={!!member} title={t('members.hire')} hint={t('home.hireHint')}>
          <ButtonLink to="/team/hire" variant={model ? 'filled' : 'default'}>
            {t('members.hire')}
          </ButtonLink>
        </ChecklistItem>
        <ChecklistItem done={task} title={t('members.giveFirstTask')} hint={t('home.taskHint')}>
          {member && newTask && can('TEAM_ASSIGN') && (
            <Button variant={model ? 'filled' : 'default'} onClick={() => newTask(member.account.id)}>
              {t('members.giveTask')}
            </Button>
          )}
        </ChecklistItem>
      </Rows>
      {!model && me.isOperator && (
        <Text size="xs" c="dimmed">
          {t('home.currency', { currency })}{' '}
          <TextLink to="/settings/{-$section}" params={{ section: 'installation' }} inherit underline="always">
            {t('home.changeCurrency')}
          </TextLink>
        </Text>
      )}
    </Section>
  )
}
