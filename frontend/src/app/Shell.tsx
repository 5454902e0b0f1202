import { ActionIcon, Drawer, Text } from '@mantine/core'
import { useDisclosure, useHotkeys } from '@mantine/hooks'
import { IconEdit, IconMenu2, IconSearch } from '@tabler/icons-react'
import { Outlet, useRouter } from '@tanstack/react-router'
import { t } from 'i18next'
import { lazy, Suspense, useEffect, useRef } from 'react'
import { useNewTask } from '@/features/tasks/useNewTask'
import { focusRow, useKeys } from '@/lib/keys'
import { useSession } from '@/lib/session'
import { LiveUpdates } from './LiveUpdates'
import { PhoneTabs } from './Navigation'
import { openPalette } from './paletteStore'
import classes from './Shell.module.css'
import { openShortcuts } from './Shortcuts'
import { Sidebar } from './Sidebar'
import { useKeptFocus } from './useKeptFocus'

const Palette = lazy(async () => ({ default: (await import('./Palette')).Palette }))

export function Shell() {
  const { brand } = useSession()
  const router = useRouter()
  const newTask = useNewTask()
  const [menuOpen, { open: openMenu, close: closeMenu }] = useDisclosure()
  const content = useRef<HTMLElement>(null)

  useKeptFocus(content)
  useEffect(() => router.subscribe('onBeforeNavigate', closeMenu), [router, closeMenu])
  useHotkeys([['mod+K', openPalette]], [])
  useKeys({ c: newTask, j: () => focusRow(1), k: () => focusRow(-1), '?': openShortcuts })

  return (
    <div className={classes.shell}>
      <a href="#content" className={classes.skip}>
        {t('shell.skip')}
      </a>
      <div className={classes.sidebar}>
        <Sidebar />
      </div>
      <header className={classes.topBar}>
        <ActionIcon size="xl" aria-label={t('shell.openMenu')} onClick={openMenu}>
          <IconMenu2 size={20} />
        </ActionIcon>
        <Text fw={600} flex={1} truncate>
          {brand.name}
        </Text>
        <ActionIcon size="xl" aria-label={t('common.search')} onClick={openPalette}>
          <IconSearch size={20} />
        </ActionIcon>
        {newTask && (
          <ActionIcon size="xl" aria-label={t('tasks.new')} onClick={() => newTask()}>
            <IconEdit size={20} />
          </ActionIcon>
        )}
      </header>
      <Drawer
        opened={menuOpen}
        onClose={closeMenu}
        size={280}
        title="Tenure"
        padding="xs"
        closeButtonProps={{ 'aria-label': t('common.close') }}
        classNames={{ body: classes.drawer }}
      >
        <Sidebar />
      </Drawer>
      <main id="content" ref={content} tabIndex={-1} className={classes.main}>
        <Outlet />
      </main>
      <PhoneTabs />
      <LiveUpdates />
      <Suspense>
        <Palette />
      </Suspense>
    </div>
  )
}
