export const decisions = {
  title: ['Decisions', 'Entscheidungen'],
  empty: ['Nothing needs you', 'Nichts wartet auf Sie'],
  emptyHint: [
    'Questions, results and failures of your AI team members will appear here.',
    'Fragen, Ergebnisse und Fehlschläge Ihrer KI-Teammitglieder erscheinen hier.',
  ],
  kind: {
    QUESTION: ['Question', 'Frage'],
    REVIEW: ['To review', 'Zu prüfen'],
    FAILURE: ['Could not complete', 'Nicht geschafft'],
  },
  why: {
    QUESTION: ['needs your answer to go on', 'braucht Ihre Antwort, um weiterzumachen'],
    REVIEW: ['has a result for you', 'hat ein Ergebnis für Sie'],
    FAILURE: ['could not complete this', 'konnte dies nicht abschließen'],
  },
  answer: ['Your answer', 'Ihre Antwort'],
  answerPrompt: ['Answer {{name}}…', '{{name}} antworten …'],
  sendAnswer: ['Send answer', 'Antwort senden'],
  accept: ['Accept', 'Annehmen'],
  accepted: ['Result accepted.', 'Ergebnis angenommen.'],
  return: ['Return', 'Zurückgeben'],
  returnTitle: ['Return the result', 'Ergebnis zurückgeben'],
  returnPrompt: ['What should change?', 'Was soll anders werden?'],
  sendBack: ['Send back', 'Zurückschicken'],
  reassign: ['Give it to someone else', 'Jemand anderem geben'],
  cancelTask: ['Cancel the task', 'Aufgabe abbrechen'],
  cannotSettle: [
    'Your role does not let you change tasks. Ask an administrator.',
    'Mit Ihrer Rolle können Sie keine Aufgaben ändern. Wenden Sie sich an die Administration.',
  ],
  keys: [
    'J and K move, A accepts, R replies, Enter opens the task.',
    'J und K wechseln, A nimmt an, R antwortet, Enter öffnet die Aufgabe.',
  ],
} as const
