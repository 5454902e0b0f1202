import { Kbd, Menu, Stack, UnstyledButton } from '@mantine/core'
import {
  IconApi,
  IconCheck,
  IconEdit,
  IconKeyboard,
  IconLogout,
  IconPlus,
  IconSearch,
  IconSelector,
  IconUser,
} from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useNewTask } from '@/features/tasks/useNewTask'
import { modifierKey } from '@/lib/keys'
import { useSession } from '@/lib/session'
import { Face } from '@/ui/AccountName'
import { MenuLink } from '@/ui/links'
import { Navigation } from './Navigation'
import classes from './Navigation.module.css'
import { openNewBrand } from './NewBrand'
import { openPalette } from './paletteStore'
import { openShortcuts } from './Shortcuts'
import { useSignOut } from './useSignOut'

export function Sidebar() {
  const newTask = useNewTask()
  return (
    <Stack gap="sm" h="100%">
      <BrandSwitcher />
      <Stack gap={2} visibleFrom="sm">
        <UnstyledButton className={classes.item} onClick={openPalette}>
          <IconSearch size={17} />
          <span className={classes.label}>{t('common.search')}</span>
          <Kbd size="xs" aria-hidden>
            {modifierKey()} K
          </Kbd>
        </UnstyledButton>
        {newTask && (
          <UnstyledButton className={classes.item} onClick={() => newTask()}>
            <IconEdit size={17} />
            <span className={classes.label}>{t('tasks.new')}</span>
            <Kbd size="xs" aria-hidden>
              C
            </Kbd>
          </UnstyledButton>
        )}
      </Stack>
      <Navigation />
      <AccountMenu />
    </Stack>
  )
}

function BrandSwitcher() {
  const { brand, brands, me, switchBrand } = useSession()
  const navigate = useNavigate()

  async function enter(id: string) {
    await navigate({ to: '/' })
    switchBrand(id)
  }

  return (
    <Menu position="bottom-start" width="target">
      <Menu.Target>
        <UnstyledButton className={classes.item} c="var(--mantine-color-text)" fw={600} pl={8}>
          <img src="/icon.svg" alt="" width={21} height={21} />
          <span className={classes.label}>{brand.name}</span>
          <IconSelector size={15} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t('shell.brands')}</Menu.Label>
        {brands.map(({ id, name }) => (
          <Menu.Item key={id} onClick={() => enter(id)} rightSection={id === brand.id && <IconCheck size={15} />}>
            {name}
          </Menu.Item>
        ))}
        {me.isOperator && (
          <Menu.Item leftSection={<IconPlus size={15} />} onClick={() => openNewBrand(enter)}>
            {t('shell.newBrand')}
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  )
}

function AccountMenu() {
  const { viewer } = useSession()
  const signOut = useSignOut()
  return (
    <Menu position="top-start" width="target">
      <Menu.Target>
        <UnstyledButton className={classes.item} mt="auto" pl={8}>
          <Face account={viewer} size={22} />
          <span className={classes.label}>{viewer.name}</span>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <MenuLink to="/settings/{-$section}" params={{ section: 'profile' }} leftSection={<IconUser size={16} />}>
          {t('settings.sections.profile')}
        </MenuLink>
        <Menu.Item leftSection={<IconKeyboard size={16} />} onClick={openShortcuts}>
          {t('shell.keys.title')}
        </Menu.Item>
        <MenuLink to="/explorer" preload={false} leftSection={<IconApi size={16} />}>
          {t('shell.explorer')}
        </MenuLink>
        <Menu.Divider />
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={signOut}>
          {t('shell.signOut')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
