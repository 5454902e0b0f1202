import { Divider, MultiSelect, SimpleGrid, Switch, Textarea, TextInput, type MultiSelectProps } from '@mantine/core'
import { t } from 'i18next'
import { RehearseButton } from '@/features/exams/RehearseButton'
import { useMembers } from '@/features/members/useMembers'
import { useColleagues } from '@/features/people/useColleagues'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { useVersionedForm } from '@/lib/useVersionedForm'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Overtaken } from '@/ui/Versions'
import { Force } from './Force'
import type { Content, Instruction, Layer } from './instructionFields'
import { enforced, guidance, inputOf, isNamed, labelOf, valuesOf, wholeText } from './instructionValues'

const SaveInstruction = graphql(`
  mutation SaveInstruction($input: InstructionInput!) {
    saveInstruction(input: $input) {
      id
    }
  }
`)

export interface InstructionFormProps {
  layer: Layer
  instruction?: Instruction
  /** Whose own it is, in the layer MEMBER. */
  memberId?: string
  onClose: () => void
}

export function InstructionForm({ layer, instruction, memberId, onClose }: InstructionFormProps) {
  const { brand } = useSession()
  const [save, saving] = useAction(SaveInstruction)
  const saved = { version: instruction?.version ?? 0, values: valuesOf(instruction?.content) }
  const { form, base, resumed, overtaken, forget } = useVersionedForm(
    `instruction:${layer}:${(isNamed(layer) && instruction?.id) || memberId || brand.id}`,
    saved,
    { title: (title) => (isNamed(layer) ? checkFilled(title) : null) },
  )
  const chosen = instruction?.content.members ?? []
  const runsOutside = useColleagues().all.some(({ member, account }) => member?.id === memberId && account.runsOutside)

  function close() {
    forget()
    onClose()
  }

  async function submit(version: number) {
    const input = {
      ...inputOf(form.values),
      ...(memberId && { memberIds: [memberId] }),
      id: instruction?.id,
      brandId: layer === 'PLATFORM' ? null : brand.id,
      layer,
      version,
    }
    if (!(await save({ input }, form))) return
    announce(t('instructions.saved'))
    close()
  }

  // A rehearsal can try out this part only.
  const rehearse = memberId && !runsOutside && form.values.text !== saved.values.text && (
    <RehearseButton memberId={memberId} change={{ instruction: form.values.text }} />
  )
  return (
    <Form form={form} onSubmit={() => submit(base.version)} onCancel={close} aside={rehearse}>
      {resumed && <Notice tone="gray">{t('common.versions.resumed')}</Notice>}
      {isNamed(layer) && (
        <SimpleGrid cols={{ sm: layer === 'TEAM' ? 2 : 1 }}>
          <TextInput label={t('common.name')} autoComplete="off" autoFocus {...form.getInputProps('title')} />
          {layer === 'TEAM' && <MembersInput chosen={chosen} {...form.getInputProps('memberIds')} />}
        </SimpleGrid>
      )}
      <Force kind="guidance">
        {guidance[layer].map((part, index) => (
          <Textarea
            key={part}
            label={labelOf(part, layer)}
            description={part === 'text' ? t(`instructions.textHint.${layer}`) : t(`instructions.partHint.${part}`)}
            autosize
            minRows={part === 'text' ? 4 : 2}
            maxRows={18}
            autoFocus={index === 0 && !isNamed(layer)}
            {...form.getInputProps(part)}
          />
        ))}
      </Force>
      <Divider />
      <Force kind="enforced">
        <SimpleGrid cols={{ lg: 3 }}>
          {enforced.map((part) => (
            <Textarea
              key={part}
              label={labelOf(part, layer)}
              description={t(`instructions.partHint.${part}`)}
              autosize
              minRows={2}
              maxRows={10}
              {...exactText}
              {...form.getInputProps(part)}
            />
          ))}
        </SimpleGrid>
      </Force>
      <Divider />
      <Switch
        label={t('instructions.enabled')}
        description={t('instructions.enabledHint')}
        {...form.getInputProps('enabled', { type: 'checkbox' })}
      />
      {overtaken && !saving && (
        <Overtaken
          before={wholeText(base.values, layer, chosen)}
          after={wholeText(saved.values, layer, chosen)}
          onOverwrite={() => submit(saved.version)}
        />
      )}
    </Form>
  )
}

function MembersInput({ chosen, ...props }: MultiSelectProps & { chosen: Content['members'] }) {
  // Those who are chosen keep their names here after they are archived.
  const names = new Map([...(useMembers().data ?? []), ...chosen].map(({ id, account }) => [id, account.name]))
  return (
    <MultiSelect
      label={t('instructions.members')}
      placeholder={props.value?.length ? undefined : t('instructions.everyone')}
      data={[...names].map(([value, label]) => ({ value, label }))}
      searchable
      nothingFoundMessage={t('common.nothingFound')}
      {...props}
    />
  )
}
