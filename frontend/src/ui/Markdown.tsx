import { Link, linkOptions } from '@tanstack/react-router'
import { t } from 'i18next'
import type { Root } from 'mdast'
import { findAndReplace } from 'mdast-util-find-and-replace'
import { memo } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkBreaks from 'remark-breaks'
import remarkGfm from 'remark-gfm'
import type { Account } from '@/lib/session'
import { AiBadge } from './AccountName'
import classes from './Markdown.module.css'

/** Members cite knowledge and tasks by their addresses. No other path of this site becomes a link. */
function cited(url: string) {
  const [, kind, id] = /^\/(knowledge|tasks)\/([\dA-Za-z]{26})$/.exec(url) ?? []
  if (!id) return undefined
  return kind === 'tasks'
    ? linkOptions({ to: '/tasks/$taskId', params: { taskId: id } })
    : linkOptions({ to: '/knowledge/$articleId', params: { articleId: id } })
}

const safeAddress = (url: string) => (/^(https?:\/\/|mailto:)/i.test(url) || cited(url) ? url : undefined)

const outside = { target: '_blank', rel: 'noopener noreferrer nofollow' }

const components: Components = {
  a: ({ href, children }) => {
    if (!href) return children
    const page = cited(href)
    return page ? (
      <Link {...page}>{children}</Link>
    ) : (
      <a href={href} title={href} {...outside}>
        {children}
      </a>
    )
  },
  // Loading a picture would tell its server whatever a model put in the address.
  img: ({ src, alt }) => `[${t('common.image')}: ${alt || src || ''}]`,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  table: ({ children }) => (
    <div className={classes.scroller} tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  mark: ({ children, className }) => (
    <span className={classes.mention}>
      {children}
      {className === 'ai' && (
        <>
          {' '}
          <AiBadge />
        </>
      )}
    </span>
  ),
  h1: 'h3',
  h2: 'h3',
}

function markMentions(accounts: Account[]) {
  const firstNames = accounts.map((account) => ({ ...account, name: account.name.replace(/ .*/, '') }))
  const longestFirst = [...accounts, ...firstNames].sort((a, b) => b.name.length - a.name.length)
  return (tree: Root) => {
    for (const { name, isAI } of longestFirst) {
      const pattern = new RegExp(`@${name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?![\\p{L}\\p{N}])`, 'giu')
      const data = { hName: 'mark', hProperties: { className: [isAI ? 'ai' : 'person'] } }
      findAndReplace(
        tree,
        [pattern, (value: string) => ({ type: 'emphasis', data, children: [{ type: 'text', value }] })],
        { ignore: (node) => node.data !== undefined },
      )
    }
  }
}

/** Text from people and models. HTML in it stays text, and nothing in it is loaded. */
export const Markdown = memo(
  function Markdown({ text, mentions = [] }: { text: string; mentions?: Account[] }) {
    return (
      <div className={classes.markdown}>
        <ReactMarkdown
          remarkPlugins={[remarkGfm, remarkBreaks, [markMentions, mentions]]}
          components={components}
          urlTransform={safeAddress}
        >
          {text}
        </ReactMarkdown>
      </div>
    )
  },
  // Live updates bring equal data in new objects, and parsing is the costly part of a long conversation.
  (before, after) => before.text === after.text && before.mentions?.length === after.mentions?.length,
)
