import { Button } from '@mantine/core'
import { IconChevronDown, IconChevronRight } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { TeamPage } from '@/features/members/TeamPage'
import { useSession } from '@/lib/session'
import { Face } from '@/ui/AccountName'
import { ButtonLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import classes from './directory.module.css'
import { EntryName } from './EntryName'
import { growTree, type Branch } from './tree'
import { useDirectory } from './useDirectory'

/** A larger company starts with only its first two levels in sight. */
const fitsUnfolded = 30

export function OrgChart() {
  const { can } = useSession()
  const { entries, error } = useDirectory()
  const [chosen, setChosen] = useState<boolean>()
  const tops = growTree(entries ?? [])
  const lines = tops.filter(({ below }) => below > 0)
  const apart = tops.filter(({ below }) => below === 0)
  const unfolded = chosen ?? (entries?.length ?? 0) <= fitsUnfolded

  const foldAll = lines.some(({ reports, below }) => below > reports.length) && (
    <Button variant="subtle" color="gray" onClick={() => setChosen(!unfolded)}>
      {t(unfolded ? 'directory.collapseAll' : 'directory.expandAll')}
    </Button>
  )
  const place = can('PEOPLE_MANAGE') && (
    <ButtonLink to="/settings/{-$section}" params={{ section: 'people' }} variant="default">
      {t('directory.place')}
    </ButtonLink>
  )
  return (
    <TeamPage tab="chart" filter={foldAll}>
      {!entries && <Pending error={error} />}
      {lines.length > 0 && (
        <ul key={String(unfolded)} className={classes.chart} aria-label={t('directory.chart')}>
          {lines.map((branch) => (
            <Post key={branch.entry.account.id} branch={branch} unfolded={unfolded} top />
          ))}
        </ul>
      )}
      {apart.length > 0 && (
        <Section title={t('directory.apart')} hint={t('directory.apartHint')} action={place}>
          <ul className={classes.apart}>
            {apart.map((branch) => (
              <Post key={branch.entry.account.id} branch={branch} />
            ))}
          </ul>
        </Section>
      )}
    </TeamPage>
  )
}

function Post({ branch, unfolded, top }: { branch: Branch; unfolded?: boolean; top?: boolean }) {
  const { entry, reports, below } = branch
  const [open, setOpen] = useState(!!(top || unfolded))
  return (
    <li>
      <div className={classes.post}>
        <Face account={entry.account} size={32} />
        <RowText
          title={<EntryName entry={entry} />}
          detail={[entry.jobTitle, entry.team?.name].filter(Boolean).join(' · ')}
        />
        {below > 0 && (
          <Button
            variant="subtle"
            color="gray"
            size="compact-sm"
            aria-expanded={open}
            aria-label={t('directory.below', { count: below, name: entry.account.name })}
            rightSection={open ? <IconChevronDown size={15} /> : <IconChevronRight size={15} />}
            onClick={() => setOpen(!open)}
          >
            {below}
          </Button>
        )}
      </div>
      {open && below > 0 && (
        <ul className={classes.reports}>
          {reports.map((report) => (
            <Post key={report.entry.account.id} branch={report} unfolded={unfolded} />
          ))}
        </ul>
      )}
    </li>
  )
}
