import { Button, FileButton, Group, Stack, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react'
import { t } from 'i18next'
import { useRef, useState } from 'react'
import { UploadChips } from '@/features/files/FileChips'
import { useUploads } from '@/features/files/useUploads'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction, wholeForm } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { closeDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { TextLink } from '@/ui/links'
import { Row, Rows, RowText } from '@/ui/Rows'
import classes from './knowledge.module.css'

const ImportKnowledge = graphql(`
  mutation ImportKnowledge($brandId: ID!, $uploadIds: [ID!]!) {
    importKnowledge(brandId: $brandId, uploadIds: $uploadIds) {
      fileName
      problem
      article {
        id
        version
      }
    }
  }
`)

type Outcome = ResultOf<typeof ImportKnowledge>['importKnowledge'][number]

export function ImportForm() {
  const brandId = useSession().brand.id
  const uploads = useUploads()
  const form = useForm()
  const [send] = useAction(ImportKnowledge)
  const [outcomes, setOutcomes] = useState<Outcome[]>()
  // Without a reset, choosing the same file again would go unnoticed.
  const reset = useRef<() => void>(null)

  function choose(files: File[]) {
    uploads.add(files)
    form.clearErrors()
    reset.current?.()
  }

  async function submit() {
    if (!uploads.ids.length) return form.setFieldError(wholeForm, t('knowledge.noFiles'))
    const imported = await send({ brandId, uploadIds: uploads.ids }, form)
    const refused = uploads.files.flatMap(({ name, refusal }) =>
      refusal ? { fileName: name, problem: refusal, article: null } : [],
    )
    if (imported) setOutcomes([...imported.importKnowledge, ...refused])
  }

  if (outcomes) return <Outcomes outcomes={outcomes} />
  return (
    <div {...uploads.dropZone}>
      <Form
        form={form}
        onSubmit={submit}
        onCancel={closeDialog}
        waiting={uploads.busy}
        submitLabel={t('knowledge.publish')}
      >
        <Text>{t('knowledge.uploadHint')}</Text>
        <div className={classes.drop}>
          <FileButton multiple resetRef={reset} onChange={choose}>
            {(props) => (
              <Button {...props} variant="default" data-autofocus>
                {t('knowledge.chooseFiles')}
              </Button>
            )}
          </FileButton>
          <Text size="xs" c="dimmed">
            {t('knowledge.dropHint')}
          </Text>
        </div>
        <UploadChips uploads={uploads} />
      </Form>
    </div>
  )
}

function Outcomes({ outcomes }: { outcomes: Outcome[] }) {
  const done = outcomes.filter(({ article }) => article).length
  return (
    <Stack>
      <Text role="status">{t('knowledge.imported', { done, all: outcomes.length })}</Text>
      <Rows>
        {outcomes.map(({ fileName, article, problem }, index) =>
          article ? (
            <Row key={index}>
              <IconCircleCheck size={18} color="var(--mantine-color-green-text)" />
              <RowText
                title={
                  <TextLink to="/knowledge/$articleId" params={{ articleId: article.id }} inherit onClick={closeDialog}>
                    {fileName}
                  </TextLink>
                }
                detail={t(article.version > 1 ? 'knowledge.importedAgain' : 'knowledge.importedNew', article)}
              />
            </Row>
          ) : (
            <Row key={index}>
              <IconAlertTriangle size={18} color="var(--mantine-color-red-text)" />
              <RowText title={fileName} detail={problem} />
            </Row>
          ),
        )}
      </Rows>
      <Group justify="flex-end">
        <Button onClick={closeDialog} autoFocus>
          {t('common.done')}
        </Button>
      </Group>
    </Stack>
  )
}
