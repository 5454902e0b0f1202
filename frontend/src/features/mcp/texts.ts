import type { Texts } from '@/lib/i18n/texts'

export const mcp = {
  title: ['Connect an MCP client', 'MCP-Client verbinden'],
  hint: [
    'Give members tasks from your editor or AI assistant. It acts as you, and an MCP token cannot approve anything.',
    'Geben Sie Teammitgliedern Aufgaben aus Ihrem Editor oder KI-Assistenten. Er handelt als Sie, und ein MCP-Token kann nichts freigeben.',
  ],
  newToken: ['New MCP token', 'Neues MCP-Token'],
  only: ['MCP only', 'Nur MCP'],
  address: ['Address', 'Adresse'],
  configuration: ['Client configuration', 'Konfiguration des Clients'],
  copy: ['Copy configuration', 'Konfiguration kopieren'],
  shownOnce: [
    'Paste this into your client’s MCP settings. The token in it is not shown again.',
    'Fügen Sie dies in die MCP-Einstellungen Ihres Clients ein. Das Token darin wird nicht noch einmal angezeigt.',
  ],
} satisfies Texts
