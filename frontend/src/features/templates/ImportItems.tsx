import { Badge } from '@mantine/core'
import { t } from 'i18next'
import { OmissionFields, Omissions } from '@/features/hiring/Omissions'
import { PositionFields, type Position } from '@/features/hiring/position'
import { useJobProfiles } from '@/features/members/useJobProfiles'
import { EntryList } from '@/features/workspace/EntryList'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useMoney } from '@/ui/amounts'
import { Fact, Facts } from '@/ui/Facts'
import { FoldedRow } from '@/ui/FoldedRow'
import { Lines } from '@/ui/Lines'
import { Row, Rows, RowText } from '@/ui/Rows'

export const ItemFields = graphql(
  `
    fragment ItemFields on ImportItem {
      kind
      name
      problem
      text
      bans
      settings
      position {
        ...PositionFields
      }
      notTakenOver {
        ...OmissionFields
      }
    }
  `,
  [OmissionFields, PositionFields],
)

export type Item = ResultOf<typeof ItemFields>

export function ImportItems({ items, done }: { items: Item[]; done?: boolean }) {
  return (
    <Rows>
      {items.map((item, index) => (
        <ItemRow key={index} item={item} done={done} startsOpen={!done && items.length <= 5} />
      ))}
    </Rows>
  )
}

function ItemRow({ item, done, startsOpen }: { item: Item; done?: boolean; startsOpen: boolean }) {
  const { kind, name, problem, position, text, bans, settings, notTakenOver } = item
  const what = t(`templates.kind.${kind}`)
  if (problem)
    return (
      <Row>
        <span style={{ width: 14 }} />
        <RowText title={name} detail={`${what} · ${problem}`} />
        <Badge color="yellow" flex="none">
          {t('templates.skipped')}
        </Badge>
      </Row>
    )

  const detail = [
    what,
    kind === 'MEMBER' && t('templates.asDraft'),
    notTakenOver.length > 0 && t('templates.omitted', { count: notTakenOver.length }),
  ]
  const head = (
    <>
      <RowText title={name} detail={detail.filter(Boolean).join(' · ')} />
      <Badge color={done ? 'green' : 'blue'} flex="none">
        {t(done ? 'templates.added' : 'templates.toAdd')}
      </Badge>
    </>
  )
  return (
    <FoldedRow head={head} startsOpen={startsOpen}>
      <Facts>
        {notTakenOver.length > 0 && (
          <Fact label={t('hiring.notTakenOver')}>
            <Omissions omissions={notTakenOver} />
          </Fact>
        )}
        {position && <PositionFacts position={position} />}
        {settings.length > 0 && (
          <Fact label={t('templates.settings')}>
            <Lines lines={settings} />
          </Fact>
        )}
        {bans.length > 0 && (
          <Fact label={t('templates.bans')}>
            <Lines lines={bans} />
          </Fact>
        )}
        {text && <Fact label={t(position ? 'hiring.instruction' : 'templates.addition')}>{text}</Fact>}
      </Facts>
    </FoldedRow>
  )
}

function PositionFacts({ position }: { position: Position }) {
  const money = useMoney()
  const { profiles } = useJobProfiles()
  const blocks = position.blockKeys.map((key) => profiles?.find((profile) => profile.key === key)?.title ?? key)
  const facts = [
    [t('members.field.jobTitle'), position.jobTitle],
    [t('members.jobProfile'), position.profile?.title],
    [t('members.field.blocks'), blocks.join(' · ')],
    [t('common.role'), position.role?.name],
    [
      t('members.field.monthlyBudget'),
      position.monthlyBudget ? money(position.monthlyBudget) : t('templates.defaultBudget'),
    ],
    [t('members.field.jobDescription'), position.jobDescription],
    [t('members.field.responsibilities'), position.responsibilities.join(' · ')],
    [t('members.field.skills'), position.skills.join(' · ')],
    [t('members.field.tone'), position.tone],
  ] as const
  return (
    <>
      {facts.map(
        ([label, value]) =>
          value && (
            <Fact key={label} label={label}>
              {value}
            </Fact>
          ),
      )}
      <Fact label={t('members.field.workspace')}>
        {position.workspace.length ? <EntryList entries={position.workspace} /> : t('workspace.empty')}
      </Fact>
    </>
  )
}
