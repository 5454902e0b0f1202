import { MantineProvider } from '@mantine/core'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { OutsideLink } from './OutsideLink'

const render = (address) =>
  renderToStaticMarkup(
    <MantineProvider>
      <OutsideLink address={address} />
    </MantineProvider>,
  )

test('only an address on the web becomes a link', () => {
  expect(render('HTTPS://example.org/a')).toContain('href="HTTPS://example.org/a"')
  for (const address of [
    'javascript:void 0//https://',
    'data:text/html,a',
    '//example.org',
    '/settings',
    'shop:getOrder',
  ])
    expect(render(address), address).not.toContain('<a')
})
