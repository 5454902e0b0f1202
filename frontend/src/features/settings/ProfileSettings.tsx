import { SegmentedControl, Select, SimpleGrid, TextInput, useMantineColorScheme } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { OwnPosition } from '@/features/directory/OwnPosition'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { languages, setLanguage } from '@/lib/i18n/language'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { Panel, Section } from '@/ui/Page'
import { PresenceSettings } from './PresenceSettings'
import { settings } from './texts'

const UpdateProfile = graphql(`
  mutation UpdateProfile($name: String, $language: Language) {
    updateProfile(name: $name, language: $language) {
      id
    }
  }
`)

export function ProfileSettings() {
  const { colorScheme, setColorScheme } = useMantineColorScheme()
  const themes = keysOf(settings.theme).map((value) => ({ value, label: t(`settings.theme.${value}`) }))
  return (
    <>
      <Section title={t('settings.sections.profile')} hint={useSession().me.email}>
        <Panel>
          <ProfileForm />
        </Panel>
      </Section>
      <OwnPosition />
      <PresenceSettings />
      <Section title={t('settings.appearance')}>
        <SegmentedControl
          maw={400}
          aria-label={t('settings.appearance')}
          data={themes}
          value={colorScheme}
          onChange={setColorScheme}
        />
      </Section>
    </>
  )
}

function ProfileForm() {
  const { me } = useSession()
  const [update] = useAction(UpdateProfile)
  const form = useForm({ initialValues: { name: me.name, language: me.language } })

  async function submit(values: typeof form.values) {
    if (!(await update(values, form))) return
    // The server's texts follow the language too, and the socket keeps the one that it began with.
    if (values.language === me.language) return announce(t('common.saved'))
    setLanguage(values.language)
    location.reload()
  }

  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput label={t('common.name')} autoComplete="name" {...form.getInputProps('name')} />
        <Select label={t('common.language')} data={languages} {...form.getInputProps('language')} />
      </SimpleGrid>
    </Form>
  )
}
