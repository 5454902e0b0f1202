import { Button, Select, SimpleGrid } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { announce } from '@/lib/toast'
import { asOptions } from '@/ui/inputs'
import { Panel, Section } from '@/ui/Page'
import type { Model } from './modelQueries'
import { openModelForm } from './openModelForm'
import { models as texts } from './texts'

const AssignModel = graphql(`
  mutation AssignModel($useCase: UseCase!, $modelId: ID) {
    assignModel(useCase: $useCase, modelId: $modelId) {
      id
    }
  }
`)

export function UseCases({ models }: { models: Model[] }) {
  const [assign] = useAction(AssignModel)
  const connect = (
    <Button variant="default" onClick={() => openModelForm(undefined, true)}>
      {t('models.connectEmbedding')}
    </Button>
  )
  return (
    <Section title={t('models.uses')} action={connect}>
      <Panel>
        <SimpleGrid cols={{ xs: 2 }}>
          {keysOf(texts.use).map((useCase) => (
            <Select
              key={useCase}
              label={t(`models.use.${useCase}`)}
              description={useCase !== 'WORK' && useCase !== 'SUMMARY' && t(`models.useHint.${useCase}`)}
              data={[
                ...(useCase === 'WORK' ? [] : [{ value: '', label: t(`models.unassigned.${useCase}`) }]),
                ...asOptions(models.filter(({ embeds }) => embeds === (useCase === 'EMBEDDING'))),
              ]}
              value={models.find((model) => model.useCases.includes(useCase))?.id ?? ''}
              onChange={async (modelId) =>
                (await assign({ useCase, modelId: modelId || null })) && announce(t('common.saved'))
              }
            />
          ))}
        </SimpleGrid>
      </Panel>
    </Section>
  )
}
