import { Group, List, Text } from '@mantine/core'
import { t } from 'i18next'
import { Fact, Facts } from '@/ui/Facts'
import { Force } from './Force'
import type { Instruction } from './instructionFields'
import classes from './instructions.module.css'
import { enforced, labelOf } from './instructionValues'

/** What an instruction says, as it was typed. */
export function InstructionText({ instruction: { layer, content } }: { instruction: Instruction }) {
  const texts = (['personality', 'text', 'vision'] as const).filter((part) => content[part])
  const bans = enforced.filter((part) => content[part].length > 0)
  const guides = texts.length > 0 || content.hardNos.length > 0
  if (!guides && !bans.length) return <Text c="dimmed">{t('instructions.blank')}</Text>
  return (
    <>
      {guides && (
        <Force kind="guidance">
          <Facts>
            {texts.map((part) => (
              <Fact key={part} label={labelOf(part, layer)}>
                {content[part]}
              </Fact>
            ))}
            {content.hardNos.length > 0 && (
              <Fact label={labelOf('hardNos', layer)}>
                <List spacing={2}>
                  {content.hardNos.map((line, index) => (
                    <List.Item key={index}>{line}</List.Item>
                  ))}
                </List>
              </Fact>
            )}
          </Facts>
        </Force>
      )}
      {bans.length > 0 && (
        <Force kind="enforced">
          <Facts>
            {bans.map((part) => (
              <Fact key={part} label={labelOf(part, layer)}>
                <Group gap={6}>
                  {content[part].map((ban, index) => (
                    <span key={index} className={classes.ban}>
                      {ban}
                    </span>
                  ))}
                </Group>
              </Fact>
            ))}
          </Facts>
        </Force>
      )}
    </>
  )
}
