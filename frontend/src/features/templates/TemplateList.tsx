import { Button, Group, Stack } from '@mantine/core'
import { IconDownload, IconPlus, IconTemplate, IconUpload } from '@tabler/icons-react'
import { t } from 'i18next'
import { TeamPage } from '@/features/members/TeamPage'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Missing, Pending } from '@/ui/states'
import { TemplateActions } from './TemplateActions'
import { useTemplates, type Template } from './templateQuery'
import { useExport } from './useExport'

export function TemplateList() {
  const { can, brand } = useSession()
  const { templates, error } = useTemplates()
  const exportTeam = useExport()
  if (!can('TEAM_MANAGE')) return <Missing />

  const add = (
    <ButtonLink to="/team/templates/new" variant="default" leftSection={<IconPlus size={16} />}>
      {t('templates.new')}
    </ButtonLink>
  )
  return (
    <TeamPage tab="templates">
      <Stack gap="xl">
        <Section title={t('hiring.ownTemplates')} hint={t('templates.hint')} action={add}>
          {!templates && <Pending error={error} />}
          {templates?.length === 0 && (
            <Empty icon={IconTemplate} title={t('templates.empty')} hint={t('templates.emptyHint')} />
          )}
          {!!templates?.length && (
            <Rows>
              {templates.map((template) => (
                <TemplateRow key={template.id} template={template} />
              ))}
            </Rows>
          )}
        </Section>
        <Section title={t('templates.file')} hint={t('templates.fileHint')}>
          <Group gap="xs">
            <Button
              variant="default"
              leftSection={<IconDownload size={16} />}
              onClick={() => exportTeam(`${brand.name} team`)}
            >
              {t('templates.export')}
            </Button>
            <ButtonLink to="/team/import" variant="default" leftSection={<IconUpload size={16} />}>
              {t('templates.import')}
            </ButtonLink>
          </Group>
        </Section>
      </Stack>
    </TeamPage>
  )
}

function TemplateRow({ template }: { template: Template }) {
  const { id, position, instruction, bans } = template
  const title = position.jobTitle ?? ''
  const facts = [
    position.profile && t('handbooks.of', { title: position.profile.title }),
    position.role && `${t('common.role')}: ${position.role.name}`,
    instruction && t('hiring.instruction'),
    bans.length > 0 && t('templates.banCount', { count: bans.length }),
  ]
  return (
    <Row>
      <RowText title={title} detail={facts.filter(Boolean).join(' · ')} />
      <RowFacts short>
        <ButtonLink
          to="/team/hire"
          search={{ template: id }}
          variant="default"
          size="xs"
          aria-label={t('templates.hireNamed', { title })}
        >
          {t('members.hireNow')}
        </ButtonLink>
        <TemplateActions id={id} title={title} />
      </RowFacts>
    </Row>
  )
}
