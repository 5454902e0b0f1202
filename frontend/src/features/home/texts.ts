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
  nextSteps: ['Get ready for real work', 'Bereit für die echte Arbeit'],
  hideSteps: ['Hide this list', 'Liste ausblenden'],
  openStep: ['Open', 'Öffnen'],
  step: {
    knowledge: ['Tell them about your company', 'Wissen über Ihre Firma hinterlegen'],
    mail: ['Let them write mail', 'E-Mails schreiben lassen'],
    system: ['Let them work in your systems', 'In Ihren Systemen arbeiten lassen'],
    people: ['Bring in your colleagues', 'Kolleginnen und Kollegen einladen'],
    backups: ['Keep backups on another disk', 'Auf ein anderes Laufwerk sichern'],
  },
  stepHint: {
    knowledge: [
      'Prices, rules and usual answers: write them down, upload files or import your site.',
      'Preise, Regeln und übliche Antworten: aufschreiben, als Datei hochladen oder von Ihrer Website holen.',
    ],
    mail: [
      'Add your mail server. A member’s mail waits for approval until you decide otherwise.',
      'Tragen Sie Ihren Mailserver ein. E-Mails der KI warten auf Freigabe, bis Sie es anders bestimmen.',
    ],
    system: [
      'Connect your shop, CRM or accounting, and choose what each member may use.',
      'Binden Sie Shop, CRM oder Buchhaltung an und wählen Sie, wer was nutzen darf.',
    ],
    people: [
      'They can give tasks too, and decide while you are away.',
      'Auch sie können Aufgaben geben und entscheiden, wenn Sie fort sind.',
    ],
    backups: [
      'Choose a folder for the nightly backup that outlives this disk.',
      'Wählen Sie für die nächtliche Sicherung einen Ordner, der dieses Laufwerk überdauert.',
    ],
  },
  needsYou: ['Needs you', 'Wartet auf Sie'],
  decide: ['Open Decisions', 'Zu den Entscheidungen'],
  moreWaiting: ['And {{count}} more', 'Und {{count}} mehr'],
  yourTasks: ['Your tasks', 'Ihre Aufgaben'],
  atWork: ['Who works on what', 'Wer woran arbeitet'],
  spend: ['Spend this month', 'Ausgaben diesen Monat'],
} as const
