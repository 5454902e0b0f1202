export const home = {
  title: ['Home', 'Start'],
  greeting: ['Hello, {{name}}', 'Hallo, {{name}}'],
  firstSteps: ['Three steps to your first result', 'In drei Schritten zum ersten Ergebnis'],
  modelHint: [
    'The model does the thinking. Use a provider, or one on your own machine.',
    'Das Modell übernimmt das Denken. Nutzen Sie einen Anbieter oder eines auf Ihrem eigenen Rechner.',
  ],
  modelByOperator: [
    'Only the person who runs this installation can do that.',
    'Das kann nur, wer diese Installation betreibt.',
  ],
  hireHint: ['Give it a name, a job and a budget.', 'Geben Sie ihm einen Namen, eine Stelle und ein Budget.'],
  taskHint: [
    'Then watch it work, and review the result.',
    'Sehen Sie dann bei der Arbeit zu und prüfen Sie das Ergebnis.',
  ],
  currency: [
    'Budgets are kept in {{currency}}. That can change only until the first cost is booked.',
    'Budgets werden in {{currency}} geführt. Das lässt sich nur ändern, bis die ersten Kosten gebucht sind.',
  ],
  changeCurrency: ['Change the currency', 'Währung ändern'],
  needsYou: ['Needs you', 'Wartet auf Sie'],
  decide: ['Open Decisions', 'Zu den Entscheidungen'],
  yourTasks: ['Your tasks', 'Ihre Aufgaben'],
  atWork: ['Who works on what', 'Wer woran arbeitet'],
  spend: ['Spend this month', 'Ausgaben diesen Monat'],
} as const
