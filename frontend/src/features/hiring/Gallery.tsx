import { Text, TextInput, Title } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState, type ReactNode } from 'react'
import { useTemplates } from '@/features/templates/templateQuery'
import { ButtonLink, TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import classes from './hiring.module.css'
import { byArea, useProfiles, type Profile } from './profileQuery'

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

export function Gallery() {
  const [typed, setTyped] = useState('')
  const { profiles, error } = useProfiles()
  const own = useTemplates()
  if (!profiles || !own.templates) return <Pending error={error ?? own.error} />

  const words = plain(typed).split(/\s+/)
  const fits = (...texts: (string | null)[]) => words.every((word) => plain(texts.join(' ')).includes(word))
  const found = profiles.filter((each) =>
    fits(each.title, each.summary, t(`hiring.area.${each.area}`), ...each.responsibilities, ...each.skills),
  )
  const templates = own.templates.filter(({ position }) =>
    fits(position.jobTitle, position.jobDescription, ...position.responsibilities, ...position.skills),
  )
  const unavailable = found.filter(({ available }) => !available)
  const search = (
    <TextInput
      type="search"
      flex="1 1 14rem"
      maw={{ sm: 280 }}
      leftSection={<IconSearch size={16} />}
      aria-label={t('hiring.search')}
      placeholder={t('hiring.search')}
      value={typed}
      onChange={(event) => setTyped(event.currentTarget.value)}
    />
  )
  return (
    <>
      <Section title={t('hiring.choose')} hint={t('hiring.chooseHint')} action={search}>
        {templates.length > 0 && (
          <Cards title={t('hiring.ownTemplates')}>
            {templates.map(({ id, position }) => (
              <Card key={id} title={position.jobTitle} summary={position.jobDescription} search={{ template: id }} />
            ))}
          </Cards>
        )}
        {byArea(found.filter(({ available }) => available)).map((area) => (
          <Cards key={area.title} title={area.title}>
            {area.profiles.map((profile) => (
              <Card key={profile.key} title={profile.title} summary={profile.summary} search={{ profile: profile.key }}>
                <HandbookLink profile={profile} />
              </Card>
            ))}
          </Cards>
        ))}
        {!found.length && !templates.length && <Text c="dimmed">{t('hiring.nothingFits')}</Text>}
      </Section>
      {unavailable.length > 0 && <Unavailable profiles={unavailable} />}
    </>
  )
}

function Cards({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <Title order={3} c="dimmed" fw={500} mt={4} mb={8}>
        {title}
      </Title>
      <ul className={classes.cards}>{children}</ul>
    </div>
  )
}

interface CardProps {
  title: string | null
  summary: string | null
  search: { profile?: string; template?: string }
  children?: ReactNode
}

function Card({ title, summary, search, children }: CardProps) {
  return (
    <li className={classes.card}>
      <Link to="/team/hire" search={search} className={classes.choose}>
        {title}
      </Link>
      <Text size="xs" c="dimmed" lineClamp={6}>
        {summary}
      </Text>
      {children && <div className={classes.aside}>{children}</div>}
    </li>
  )
}

function HandbookLink({ profile: { key, title } }: { profile: Profile }) {
  return (
    <TextLink
      to="/team/handbooks/$profileKey"
      params={{ profileKey: key }}
      size="xs"
      aria-label={t('handbooks.of', { title })}
    >
      {t('handbooks.title')}
    </TextLink>
  )
}

function Unavailable({ profiles }: { profiles: Profile[] }) {
  const connect = (
    <ButtonLink to="/settings/{-$section}" params={{ section: 'connections' }} variant="default">
      {t('hiring.toConnections')}
    </ButtonLink>
  )
  return (
    <Section title={t('hiring.unavailable')} hint={t('hiring.unavailableHint')} action={connect}>
      <Rows>
        {profiles.map((profile) => (
          <Row key={profile.key}>
            <RowText
              title={profile.title}
              detail={profile.module && t('hiring.needs', { module: t(`connections.module.${profile.module}`) })}
            />
            <RowFacts short>
              <HandbookLink profile={profile} />
            </RowFacts>
          </Row>
        ))}
      </Rows>
    </Section>
  )
}
