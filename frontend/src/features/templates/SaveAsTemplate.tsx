import { Menu } from '@mantine/core'
import { IconTemplate } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'

const SaveMemberAsTemplate = graphql(`
  mutation SaveMemberAsTemplate($memberId: ID!) {
    saveMemberAsTemplate(memberId: $memberId) {
      id
    }
  }
`)

export function SaveAsTemplate({ memberId }: { memberId: string }) {
  const [save] = useAction(SaveMemberAsTemplate)
  const navigate = useNavigate()

  async function run() {
    if (!(await save({ memberId }))) return
    announce(t('templates.saved'))
    await navigate({ to: '/team/templates' })
  }

  return (
    <Menu.Item leftSection={<IconTemplate size={16} />} onClick={run}>
      {t('templates.saveMember')}
    </Menu.Item>
  )
}
