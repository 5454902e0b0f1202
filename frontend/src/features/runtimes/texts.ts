export const runtimes = {
  title: ['Outside runtime', 'Externe Laufzeit'],
  inHouse: ['Tenure does the thinking for {{name}}', 'Tenure denkt für {{name}}'],
  inHouseHint: [
    'You can put an agent program of your own in its place. It gets the same briefing and the same tools over MCP, under the same permissions and approvals.',
    'Sie können stattdessen ein eigenes Agentenprogramm einsetzen. Es erhält über MCP dieselbe Einweisung und dieselben Werkzeuge, mit denselben Befugnissen und Freigaben.',
  ],
  attach: ['Use an outside runtime', 'Externe Laufzeit verwenden'],
  attachHint: [
    'From now on, the work of {{name}} waits for your program. Streaks start over.',
    'Ab jetzt wartet die Arbeit von {{name}} auf Ihr Programm. Serien beginnen von vorn.',
  ],
  attachNow: ['Switch and make a key', 'Umstellen und Schlüssel erzeugen'],
  limits: ['What Tenure cannot vouch for', 'Wofür Tenure nicht einstehen kann'],
  limit: {
    cost: [
      'Cost is self-reported. The budget stops the work only once the runtime has reported that much.',
      'Die Kosten sind selbst gemeldet. Das Budget stoppt die Arbeit erst, wenn die Laufzeit so viel gemeldet hat.',
    ],
    gate: [
      'Tenure gates only what goes through its tools. Whatever else the program can do needs no approval, and is in no record here.',
      'Tenure prüft nur, was durch seine Werkzeuge geht. Was das Programm sonst kann, braucht keine Freigabe und steht hier in keinem Protokoll.',
    ],
    data: [
      'What the member reads leaves this installation, new private tasks and direct messages included. No erasure reaches it there.',
      'Was das Teammitglied liest, verlässt diese Installation, auch neue private Aufgaben und Direktnachrichten. Keine Löschung erreicht es dort.',
    ],
    delegation: [
      'So it gets no delegated mail or calendar. Access that it has ends with the switch.',
      'Deshalb erhält es keinen Zugriff auf Postfächer oder Kalender. Bestehender Zugriff endet mit der Umstellung.',
    ],
  },
  key: ['Runtime key', 'Laufzeitschlüssel'],
  keyHint: [
    'Copy the key now: it is shown only this once. It works at {{url}}, for this member’s work alone.',
    'Kopieren Sie den Schlüssel jetzt: Er wird nur dieses eine Mal angezeigt. Er gilt unter {{url}}, allein für die Arbeit dieses Teammitglieds.',
  ],
  keyMade: ['Made by {{name}}, {{time}}', 'Erzeugt von {{name}}, {{time}}'],
  keyEnded: [
    'Ended, since whoever made it no longer manages the team',
    'Erloschen, da das Team nicht mehr verwaltet, wer ihn erzeugt hat',
  ],
  replace: ['Replace the key', 'Schlüssel ersetzen'],
  replaceHint: [
    'The present key ends at once. Work that is under way goes back to the queue.',
    'Der bisherige Schlüssel erlischt sofort. Laufende Arbeit geht zurück in die Warteschlange.',
  ],
  detach: ['Switch back to Tenure', 'Zurück zu Tenure'],
  detachHint: [
    'The key ends at once, and Tenure’s own model takes over the open work. Streaks start over.',
    'Der Schlüssel erlischt sofort, und das Modell von Tenure übernimmt die offene Arbeit. Serien beginnen von vorn.',
  ],
  setUp: ['Setting up', 'Einrichtung'],
  step: {
    key: ['Make a key', 'Schlüssel erzeugen'],
    start: ['Start the runtime with that key', 'Die Laufzeit mit diesem Schlüssel starten'],
    allow: ['Let {{name}} work', '{{name}} arbeiten lassen'],
    work: ['Have it take a first piece of work', 'Sie eine erste Arbeit übernehmen lassen'],
  },
  giveTask: ['Give a task', 'Aufgabe geben'],
  commandHint: [
    'On the machine with your agent program, put the key and the program’s name into these lines:',
    'Setzen Sie auf dem Rechner mit Ihrem Agentenprogramm den Schlüssel und den Programmnamen in diese Zeilen ein:',
  ],
  connection: ['Connection', 'Verbindung'],
  presence: ['Presence', 'Anwesenheit'],
  connected: ['Connected', 'Verbunden'],
  silent: ['Not connected', 'Nicht verbunden'],
  neverSeen: ['Never connected', 'Noch nie verbunden'],
  lastSeen: ['last heard from', 'zuletzt gemeldet'],
  permission: ['Permission to work', 'Arbeitserlaubnis'],
  mayWork: ['May work', 'Darf arbeiten'],
  locked: ['Key locked', 'Schlüssel gesperrt'],
  held: ['Has to wait', 'Muss warten'],
  attempts: ['Attempts', 'Versuche'],
  attemptsHint: [
    'A piece of work fails once the runtime has broken off this often.',
    'Eine Arbeit scheitert, wenn die Laufzeit so oft abgebrochen hat.',
  ],
  check: ['Check connection', 'Verbindung prüfen'],
  checked: {
    WAITING: [
      'Waiting for the runtime to make itself heard. That can take 30 seconds.',
      'Warten auf ein Lebenszeichen der Laufzeit. Das kann 30 Sekunden dauern.',
    ],
    ANSWERED: [
      'The runtime answered the check of {{time}}.',
      'Die Laufzeit hat auf die Prüfung vom {{time}} geantwortet.',
    ],
    UNANSWERED: [
      'The runtime has not answered the check of {{time}}. See that it runs, has the present key, and can reach this address.',
      'Die Laufzeit hat auf die Prüfung vom {{time}} nicht geantwortet. Prüfen Sie, ob sie läuft, den aktuellen Schlüssel hat und diese Adresse erreicht.',
    ],
  },
  noTests: [
    '{{name}} works through an outside runtime. Hiring tests and rehearsals call Tenure’s own models, so they would say nothing about it. Give it a trial task instead.',
    '{{name}} arbeitet über eine externe Laufzeit. Einstellungstests und Probeläufe rufen die Modelle von Tenure auf und sagen deshalb nichts über sie aus. Geben Sie ihr stattdessen eine Probeaufgabe.',
  ],
  selfReported: ['self-reported', 'selbst gemeldet'],
  ownModel: [
    'The outside runtime’s own. Its cost is self-reported.',
    'Das der externen Laufzeit. Ihre Kosten sind selbst gemeldet.',
  ],
} as const
