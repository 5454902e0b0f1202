import type { GetInputPropsReturnType } from '@mantine/form'
import { ColleaguePicker } from './ColleaguePicker'
import { useColleagues } from './useColleagues'

interface PersonProps {
  label: string
  description: string
  placeholder: string
  optional?: boolean
  /** The person whom the choice is for. */
  except: string
  field: GetInputPropsReturnType & { 'data-path'?: string }
}

/** A form's field for another human of the brand. */
export function PersonPicker({ except, field, ...props }: PersonProps) {
  const colleagues = useColleagues()
  return (
    <ColleaguePicker
      colleagues={colleagues.all.filter(({ account }) => !account.isAI && account.id !== except)}
      chosen={colleagues.find(field.value)?.account}
      onChoose={(id) => field.onChange(id ?? '')}
      error={field.error}
      data-path={field['data-path']}
      {...props}
    />
  )
}
