import {
  IconArrowBackUp,
  IconClock,
  IconCpu,
  IconSparkles,
  IconTrendingDown,
  IconTrendingUp,
} from '@tabler/icons-react'

export const milestoneMarks = {
  PROPOSED: [IconSparkles, 'iris'],
  PROMOTED: [IconTrendingUp, 'green'],
  DEFERRED: [IconClock, 'gray'],
  REVOKED: [IconArrowBackUp, 'yellow'],
  DEMOTED: [IconTrendingDown, 'red'],
  MODEL_CHANGED: [IconCpu, 'blue'],
} as const
