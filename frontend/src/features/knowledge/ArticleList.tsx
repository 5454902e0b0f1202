import { Badge, Button, Highlight, Text } from '@mantine/core'
import { IconBook2, IconPlus, IconSearch, IconUpload } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { SiteImportButton } from '@/features/web/SiteImportForm'
import { RunningImports } from '@/features/web/SiteImportRows'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { plainWords } from '@/lib/plainWords'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { openDialog } from '@/ui/dialogs'
import { ButtonLink } from '@/ui/links'
import { LinkRow, RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { SearchInput } from '@/ui/SearchInput'
import { Empty, Pending } from '@/ui/states'
import { ImportForm } from './ImportForm'
import { KnowledgePage } from './KnowledgePage'
import { KindIcon } from './marks'
import type { KnowledgeSearch } from './search'

const ArticleRowFields = graphql(
  `
    fragment ArticleRowFields on Article {
      id
      kind
      title
      excerpt
      published
      updatedAt
      author {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
)
const Articles = graphql(
  `
    query Articles($brandId: ID!, $kind: ArticleKind, $published: Boolean, $after: String) {
      articles(brandId: $brandId, kind: $kind, published: $published, after: $after) {
        nodes {
          ...ArticleRowFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [ArticleRowFields],
)
const SearchKnowledge = graphql(
  `
    query SearchKnowledge($brandId: ID!, $query: String!) {
      searchKnowledge(brandId: $brandId, query: $query) {
        passage
        article {
          ...ArticleRowFields
        }
      }
    }
  `,
  [ArticleRowFields],
)

const filters = {
  all: {},
  articles: { kind: 'ARTICLE' },
  facts: { kind: 'FACT' },
  drafts: { published: false },
} as const

export function ArticleList() {
  const { show, q = '' } = useSearch({ from: '/shell/knowledge' })
  const navigate = useNavigate({ from: '/knowledge' })
  const query = q.trim()
  const actions = useSession().can('KNOWLEDGE_MANAGE') && (
    <>
      <Button
        variant="default"
        leftSection={<IconUpload size={16} />}
        onClick={() => openDialog(t('knowledge.upload'), <ImportForm />, 'lg')}
      >
        {t('knowledge.upload')}
      </Button>
      <SiteImportButton />
      <ButtonLink
        to="/knowledge/new"
        search={{ kind: show === 'facts' ? 'FACT' : undefined }}
        leftSection={<IconPlus size={16} />}
      >
        {t('knowledge.write')}
      </ButtonLink>
    </>
  )
  const filter = (
    <SearchInput
      label={t('knowledge.search')}
      value={q}
      onSearch={(words) => navigate({ search: { show, q: words }, replace: true })}
    />
  )
  return (
    <KnowledgePage tab={query ? undefined : (show ?? 'all')} actions={actions} filter={filter}>
      <RunningImports />
      {query ? <Hits query={query} /> : <Listed show={show} />}
    </KnowledgePage>
  )
}

function Listed({ show }: Pick<KnowledgeSearch, 'show'>) {
  const shown = show ?? 'all'
  const list = usePaged(Articles, { brandId: useSession().brand.id, ...filters[shown] }, (data) => data.articles)
  if (!list.data) return <Pending error={list.error} />
  if (!list.data.length)
    return <Empty icon={IconBook2} title={t(`knowledge.empty.${shown}`)} hint={t(`knowledge.emptyHint.${shown}`)} />
  return (
    <>
      <Rows>
        {list.data.map((article) => (
          <ArticleRow key={article.id} article={article} />
        ))}
      </Rows>
      <ShowMore list={list} />
    </>
  )
}

function Hits({ query }: { query: string }) {
  const [{ data, error }] = useQuery({ query: SearchKnowledge, variables: { brandId: useSession().brand.id, query } })
  if (!data) return <Pending error={error} />
  if (!data.searchKnowledge.length)
    return <Empty icon={IconSearch} title={t('common.nothingFound')} hint={t('knowledge.nothingFoundHint')} />
  const words = query.match(/[\p{L}\p{N}]{3,}/gu) ?? []
  return (
    <>
      <Rows>
        {data.searchKnowledge.map(({ article, passage }) => (
          <ArticleRow key={article.id} article={article} hit={{ passage, words }} />
        ))}
      </Rows>
      <Text size="xs" c="dimmed" mt={-12}>
        {t('knowledge.searchHint')}
      </Text>
    </>
  )
}

interface ArticleRowProps {
  article: ResultOf<typeof ArticleRowFields>
  hit?: { passage: string; words: string[] }
}

function ArticleRow({ article: { id, kind, title, excerpt, published, author, updatedAt }, hit }: ArticleRowProps) {
  const detail = (
    <Highlight inherit highlight={hit?.words ?? []} lineClamp={hit ? undefined : 1}>
      {plainWords(hit?.passage ?? excerpt)}
    </Highlight>
  )
  return (
    <LinkRow to="/knowledge/$articleId" params={{ articleId: id }}>
      <KindIcon kind={kind} />
      <RowText title={title} detail={detail} />
      <RowFacts>
        {!published && <Badge color="yellow">{t('knowledge.draft')}</Badge>}
        <AccountName account={author} face={false} />
        <Ago time={updatedAt} />
      </RowFacts>
    </LinkRow>
  )
}
