import { IconBook2, IconBulb, IconThumbUp } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import classes from './lessons.module.css'

const AppliedKnowledgeQuery = graphql(`
  query AppliedKnowledge($taskId: ID!) {
    task(id: $taskId) {
      id
      appliedLessons {
        id
        isExample
        text
        appliesTo
        member {
          id
        }
      }
      citedArticles {
        id
        title
      }
    }
  }
`)

/** The lessons, examples and knowledge that went into a task. */
export function AppliedKnowledge({ taskId }: { taskId: string }) {
  const [{ data }] = useQuery({ query: AppliedKnowledgeQuery, variables: { taskId } })
  const { appliedLessons = [], citedArticles = [] } = data?.task ?? {}
  if (!appliedLessons.length && !citedArticles.length) return null
  return (
    <Section title={t('lessons.applied')}>
      <ul className={classes.applied}>
        {appliedLessons.map(({ id, isExample, text, appliesTo, member }) => {
          const Picture = isExample ? IconThumbUp : IconBulb
          return (
            <li key={id}>
              <Picture size={16} />
              <TextLink to="/team/$memberId" params={{ memberId: member.id }} search={{ tab: 'learned' }} c="inherit">
                {isExample ? `${t('lessons.example')}: ${appliesTo ?? text}` : text}
              </TextLink>
            </li>
          )
        })}
        {citedArticles.map(({ id, title }) => (
          <li key={id}>
            <IconBook2 size={16} />
            <TextLink to="/knowledge/$articleId" params={{ articleId: id }}>
              {title}
            </TextLink>
          </li>
        ))}
      </ul>
    </Section>
  )
}
