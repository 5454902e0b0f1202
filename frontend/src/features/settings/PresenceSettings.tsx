import { Button, Group, Select, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { AbsenceFields, AbsenceForm, absenceWords } from '@/features/people/Absence'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { openDialog } from '@/ui/dialogs'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { settings } from './texts'

const MyPresence = graphql(
  `
    query MyPresence($brandId: ID!) {
      presence(brandId: $brandId) {
        mailNotices
        hasMailServer
        absence {
          ...AbsenceFields
        }
        standsInFor {
          id
          name
        }
      }
    }
  `,
  [AbsenceFields],
)
const SetMailNotices = graphql(`
  mutation SetMailNotices($brandId: ID!, $mode: MailNotices!) {
    setMailNotices(brandId: $brandId, mode: $mode) {
      mailNotices
    }
  }
`)

export function PresenceSettings() {
  const { brand, viewer } = useSession()
  const [{ data, error }] = useQuery({ query: MyPresence, variables: { brandId: brand.id } })
  const [setNotices] = useAction(SetMailNotices)
  if (!data) return <Pending error={error} />
  const { absence, standsInFor, mailNotices, hasMailServer } = data.presence
  const plan = () => openDialog(t('people.absence'), <AbsenceForm accountId={viewer.id} absence={absence} />, 500)

  return (
    <>
      <Section title={t('people.absence')} hint={t('settings.absenceHint', { brand: brand.name })}>
        <Panel>
          <Group justify="space-between" gap="xs">
            <Stack gap={2} flex="1 1 14rem">
              <Text c={absence ? undefined : 'dimmed'}>
                {absence ? absenceWords(absence) : t('settings.noAbsence')}
              </Text>
              {standsInFor.length > 0 && (
                <Text>{t('settings.standsInFor', { names: standsInFor.map(({ name }) => name).join(', ') })}</Text>
              )}
            </Stack>
            <Button variant="default" onClick={plan}>
              {t(absence ? 'people.changeAbsence' : 'people.planAbsence')}
            </Button>
          </Group>
        </Panel>
      </Section>
      <Section title={t('settings.notices')} hint={t('settings.noticesHint', { brand: brand.name })}>
        <Select
          maw={400}
          aria-label={t('settings.notices')}
          data={keysOf(settings.noticeMode).map((value) => ({ value, label: t(`settings.noticeMode.${value}`) }))}
          value={mailNotices}
          onChange={async (mode) =>
            mode && (await setNotices({ brandId: brand.id, mode })) && announce(t('common.saved'))
          }
        />
        {!hasMailServer && mailNotices !== 'OFF' && <Notice tone="gray">{t('settings.noMailServer')}</Notice>}
      </Section>
    </>
  )
}
