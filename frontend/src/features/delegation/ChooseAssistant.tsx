import { Button, Menu } from '@mantine/core'
import { IconChevronDown } from '@tabler/icons-react'
import { t } from 'i18next'
import { useColleagues } from '@/features/people/useColleagues'
import { AccountName } from '@/ui/AccountName'
import { MenuLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'

/** Leads from a connected mailbox or calendar to the place where it is delegated. */
export function ChooseAssistant() {
  const members = useColleagues().addressable.flatMap(({ account, member }) =>
    member ? [{ id: member.id, account }] : [],
  )
  const choose = members.length > 0 && (
    <Menu>
      <Menu.Target>
        <Button variant="default" size="xs" rightSection={<IconChevronDown size={14} />}>
          {t('delegation.choose')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown miw={180} mah={320} style={{ overflowY: 'auto' }}>
        {members.map(({ id, account }) => (
          <MenuLink key={id} to="/team/$memberId" params={{ memberId: id }} search={{ tab: 'delegation' }}>
            <AccountName account={account} />
          </MenuLink>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
  return (
    <Notice tone="gray" action={choose}>
      {t('delegation.chooseHint')}
    </Notice>
  )
}
