import { NativeSelect, Stack, Text, Title } from '@mantine/core'
import { useNavigate, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { Fragment, useEffect, useRef } from 'react'
import { Allowances } from '@/features/agents/Allowances'
import { AuditLog } from '@/features/audit/AuditLog'
import { BackupSettings } from '@/features/backups/BackupSettings'
import { ChatSettings } from '@/features/chats/ChatSettings'
import { MyChats } from '@/features/chats/MyChats'
import { ConnectionList } from '@/features/connections/ConnectionList'
import { DeskSettings } from '@/features/desk/DeskSettings'
import { PlatformInstructions } from '@/features/instructions/PlatformInstructions'
import { MailSettings } from '@/features/mail/MailSettings'
import { DeskMailboxes } from '@/features/mailboxes/DeskMailboxes'
import { MyMail } from '@/features/mailboxes/MyMail'
import { ModelList } from '@/features/models/ModelList'
import { PeopleList } from '@/features/people/PeopleList'
import { RoleList } from '@/features/people/RoleList'
import { TeamList } from '@/features/people/TeamList'
import { PersonalData } from '@/features/privacy/PersonalData'
import { RetentionSettings } from '@/features/privacy/RetentionSettings'
import { Accounts } from '@/features/signin/Accounts'
import { Security } from '@/features/signin/Security'
import { SignOnSettings } from '@/features/signin/SignOnSettings'
import { SystemPage } from '@/features/system/SystemPage'
import { BlockList } from '@/features/web/BlockList'
import { WebSettings } from '@/features/web/WebSettings'
import { WebhookList } from '@/features/webhooks/WebhookList'
import { keysOf } from '@/lib/i18n/texts'
import { TabLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing } from '@/ui/states'
import { ApiTokens } from './ApiTokens'
import { BrandSettings } from './BrandSettings'
import { HiringSettings } from './HiringSettings'
import { InstallationSettings } from './InstallationSettings'
import { LearningSettings } from './LearningSettings'
import { ProfileSettings } from './ProfileSettings'
import { useSections } from './sections'
import classes from './Settings.module.css'
import { settings } from './texts'

const contents = {
  profile: <ProfileSettings />,
  security: <Security />,
  'my-mail': <MyMail />,
  'my-chats': <MyChats />,
  tokens: <ApiTokens />,
  brand: <BrandSettings />,
  hiring: <HiringSettings />,
  'blocked-sites': <BlockList />,
  connections: <ConnectionList />,
  mail: <MailSettings />,
  desk: <DeskSettings />,
  mailboxes: <DeskMailboxes />,
  chats: <ChatSettings />,
  webhooks: <WebhookList />,
  people: <PeopleList />,
  teams: <TeamList />,
  roles: <RoleList />,
  agents: <Allowances />,
  audit: <AuditLog scope="audit" />,
  models: <ModelList />,
  'sign-on': <SignOnSettings />,
  accounts: <Accounts />,
  instructions: <PlatformInstructions />,
  learning: <LearningSettings />,
  web: <WebSettings />,
  privacy: <PersonalData />,
  retention: <RetentionSettings />,
  installation: <InstallationSettings />,
  backups: <BackupSettings />,
  system: <SystemPage />,
  'installation-log': <AuditLog scope="installation-log" />,
}

export function Settings() {
  const { section: wanted = 'profile' } = useParams({ from: '/shell/settings/{-$section}' })
  const navigate = useNavigate()
  const sections = useSections()
  const current = sections.find(({ section }) => section === wanted)?.section
  const groups = keysOf(settings.groups)
    .map((name) => ({
      group: t(`settings.groups.${name}`),
      items: sections
        .filter(({ group }) => group === name)
        .map(({ section }) => ({ value: section, label: t(`settings.sections.${section}`) })),
    }))
    .filter(({ items }) => items.length > 0)

  const menu = useRef<HTMLDivElement>(null)
  const content = useRef<HTMLDivElement>(null)
  useEffect(() => {
    menu.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
  }, [current])

  const title = t('settings.title')
  return (
    <Page
      title={current ? `${t(`settings.sections.${current}`)} · ${title}` : title}
      heading={<Title order={1}>{title}</Title>}
    >
      <div className={classes.columns}>
        <Stack component="nav" ref={menu} className={classes.menu} aria-label={title} visibleFrom="md">
          {groups.map(({ group, items }) => (
            <Stack key={group} gap={2}>
              <Text size="xs" c="dimmed" px={12} mb={2}>
                {group}
              </Text>
              {items.map(({ value, label }) => (
                <TabLink
                  key={value}
                  to="/settings/{-$section}"
                  params={{ section: value }}
                  current={value === current}
                  onClick={() => content.current?.focus({ preventScroll: true })}
                >
                  {label}
                </TabLink>
              ))}
            </Stack>
          ))}
        </Stack>
        <NativeSelect
          hiddenFrom="md"
          aria-label={title}
          data={groups}
          value={wanted}
          onChange={(event) =>
            navigate({ to: '/settings/{-$section}', params: { section: event.currentTarget.value } })
          }
        />
        <Stack ref={content} className={classes.content} tabIndex={-1} gap="xl" miw={0}>
          <Fragment key={current}>{current ? contents[current] : <Missing />}</Fragment>
        </Stack>
      </div>
    </Page>
  )
}
