import { Button, Text } from '@mantine/core'
import { IconSunrise } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { OnOffSwitch } from '@/features/routines/OnOffSwitch'
import { SetEnabled, useMayAddRoutines } from '@/features/routines/routineQueries'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { browserTimeZone } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'

const Briefings = graphql(`
  query Briefings($brandId: ID!) {
    routines(brandId: $brandId) {
      id
      name
      enabled
      obstacle
      trouble {
        detail
      }
      owner {
        id
      }
      member {
        id
      }
      task {
        reportTo
      }
      schedule {
        text
      }
    }
  }
`)
const AddBriefing = graphql(`
  mutation AddBriefing($brandId: ID!) {
    addRoutineFromTemplate(brandId: $brandId, key: "daily_briefing") {
      id
      name
      task {
        title
        description
        type
        reportTo
      }
      schedule {
        kind
        at
      }
    }
  }
`)
const AssignBriefing = graphql(`
  mutation AssignBriefing($input: RoutineInput!) {
    saveRoutine(input: $input) {
      routine {
        id
      }
    }
  }
`)

/** The viewer's briefings by one member. */
export function Briefing({ memberId }: { memberId: string }) {
  const { brand, viewer } = useSession()
  const [{ data, error }] = useQuery({ query: Briefings, variables: { brandId: brand.id } })
  const [setEnabled] = useAction(SetEnabled)
  const briefings = data?.routines.filter(
    ({ owner, member, task }) => task.reportTo === 'BRIEFING' && owner.id === viewer.id && member?.id === memberId,
  )
  return (
    <Section title={t('delegation.briefing')} hint={t('delegation.briefingHint')}>
      {briefings ? (
        <Rows>
          {!briefings.length && <Offer memberId={memberId} />}
          {briefings.map(({ id, name, enabled, schedule, trouble, obstacle }) => (
            <Row key={id}>
              <IconSunrise size={20} color="var(--mantine-color-dimmed)" />
              <RowText
                title={
                  <TextLink to="/routines/$routineId" params={{ routineId: id }} inherit>
                    {name}
                  </TextLink>
                }
                detail={
                  <>
                    {schedule?.text}
                    <Text inherit c="red">
                      {trouble?.detail ?? obstacle}
                    </Text>
                  </>
                }
              />
              <OnOffSwitch on={enabled} onChange={(on) => setEnabled({ id, enabled: on })} />
            </Row>
          ))}
        </Rows>
      ) : (
        <Pending error={error} />
      )}
    </Section>
  )
}

function Offer({ memberId }: { memberId: string }) {
  const brandId = useSession().brand.id
  const mayAdd = useMayAddRoutines()
  const [add, adding] = useAction(AddBriefing)
  const [assign, assigning] = useAction(AssignBriefing)

  async function setUp() {
    const added = (await add({ brandId }))?.addRoutineFromTemplate
    if (!added?.schedule) return
    const { title, description, type, reportTo } = added.task
    const { kind, at } = added.schedule
    // The template names a job profile, which this member need not have.
    const task = { title, description, type, reportTo }
    await assign({
      input: {
        id: added.id,
        name: added.name,
        brandId,
        memberId,
        enabled: true,
        task,
        schedule: { kind, at, timeZone: browserTimeZone() },
      },
    })
  }

  return (
    <Row>
      <IconSunrise size={20} color="var(--mantine-color-dimmed)" />
      <RowText title={t('delegation.noBriefing')} detail={t('delegation.noBriefingHint')} />
      <RowFacts>
        {mayAdd ? (
          <Button variant="default" size="xs" loading={adding || assigning} onClick={setUp}>
            {t('delegation.addBriefing')}
          </Button>
        ) : (
          t('delegation.mayNotBrief')
        )}
      </RowFacts>
    </Row>
  )
}
