import { Button, Text } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState, type ReactNode } from 'react'
import { Panel, Section } from '@/ui/Page'
import { InstructionCard } from './InstructionCard'
import type { Instruction, Layer } from './instructionFields'
import { InstructionForm } from './InstructionForm'
import { isNamed } from './instructionValues'

interface LayerSectionProps {
  layer: Layer
  /** Those of other layers are left out. */
  instructions: Instruction[]
  memberId?: string
  /** Whether the layer is changed on this page, by this viewer. */
  editable?: boolean
  /** Leads to where it is changed instead. */
  link?: ReactNode
}

export function LayerSection({ layer, instructions, memberId, editable = false, link }: LayerSectionProps) {
  const [adding, setAdding] = useState(false)
  const own = instructions.filter((instruction) => instruction.layer === layer)
  const single = !isNamed(layer)
  if (layer === 'PLATFORM' && !editable && !own.length) return null

  const add = editable && !adding && !(single && own.length) && (
    <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => setAdding(true)}>
      {t(`instructions.add.${layer}`)}
    </Button>
  )
  return (
    <Section title={t(`instructions.layer.${layer}`)} hint={t(`instructions.layerHint.${layer}`)} action={add || link}>
      {adding && (
        <Panel>
          <InstructionForm
            layer={layer}
            // Someone else may write the layer's only one meanwhile.
            instruction={single ? own[0] : undefined}
            memberId={memberId}
            onClose={() => setAdding(false)}
          />
        </Panel>
      )}
      {!(adding && single) &&
        own.map((instruction) => (
          <InstructionCard
            key={instruction.id}
            instruction={instruction}
            memberId={memberId}
            editable={editable && instruction.canEdit}
          />
        ))}
      {!adding && !own.length && (
        <Panel>
          <Text c="dimmed">{t('instructions.blank')}</Text>
        </Panel>
      )}
    </Section>
  )
}
