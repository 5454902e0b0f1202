export const system = {
  open: ['Show the system', 'System anzeigen'],
  processes: ['Processes', 'Prozesse'],
  processesHint: [
    'Workers do everything that members do. A process leaves this list 10 seconds after it was last heard.',
    'Worker erledigen alles, was Teammitglieder tun. Ein Prozess verschwindet 10 Sekunden nach seinem letzten Lebenszeichen aus der Liste.',
  ],
  alive_one: ['One worker is alive.', 'Ein Worker läuft.'],
  alive_other: ['{{count}} workers are alive.', '{{count}} Worker laufen.'],
  noWorker: [
    'No worker is alive. Tasks, routines and mail wait, and nothing is lost.',
    'Es läuft kein Worker. Aufgaben, Routinen und E-Mails warten, verloren geht nichts.',
  ],
  startWorker: ['Start one with “tenure worker”.', 'Starten Sie einen mit „tenure worker“.'],
  noRedis: [
    'Redis does not answer, so no work starts and nobody can sign in. All goes on by itself once it is back.',
    'Redis antwortet nicht, daher beginnt keine Arbeit und niemand kann sich anmelden. Sobald es zurück ist, geht alles von selbst weiter.',
  ],
  stale: [
    'The server or its database does not answer. What you see here is out of date.',
    'Der Server oder seine Datenbank antwortet nicht. Was Sie hier sehen, ist veraltet.',
  ],
  behind_one: [
    'Work has been waiting for a worker for a minute. If all sessions are in use, add a worker. If not, read the workers’ logs.',
    'Arbeit wartet seit einer Minute auf einen Worker. Sind alle Sitzungen belegt, starten Sie einen weiteren. Sonst lesen Sie die Logs der Worker.',
  ],
  behind_other: [
    'Work has been waiting for a worker for {{count}} minutes. If all sessions are in use, add a worker. If not, read the workers’ logs.',
    'Arbeit wartet seit {{count}} Minuten auf einen Worker. Sind alle Sitzungen belegt, starten Sie einen weiteren. Sonst lesen Sie die Logs der Worker.',
  ],
  mixed: [
    'These processes run different versions. Finish the upgrade by restarting the older ones.',
    'Diese Prozesse haben verschiedene Versionen. Schließen Sie das Update ab, indem Sie die älteren neu starten.',
  ],
  roles: {
    both: ['Server and worker', 'Server und Worker'],
    server: ['Server', 'Server'],
    worker: ['Worker', 'Worker'],
  },
  whereabouts: [
    '{{host}} · process {{pid}} · version {{version}} · since {{time}}',
    '{{host}} · Prozess {{pid}} · Version {{version}} · seit {{time}}',
  ],
  sessions: ['{{sessions}} of {{places}} sessions', '{{sessions}} von {{places}} Sitzungen'],
  running: ['Running', 'Läuft'],
  stopping: ['Stopping', 'Wird beendet'],
  work: ['Open work in all brands', 'Offene Arbeit in allen Marken'],
  backlog: {
    working: ['Under way', 'In Arbeit'],
    queued: ['Queued', 'Eingereiht'],
    waitingForPeople: ['Waiting for an answer', 'Wartet auf Antwort'],
    jobs: ['Background jobs', 'Hintergrundjobs'],
  },
  installation: ['This installation', 'Diese Installation'],
  address: ['Address in links', 'Adresse in Links'],
  version: ['Version', 'Version'],
  database: ['Database', 'Datenbank'],
  postgres: ['PostgreSQL {{version}} · {{size}}', 'PostgreSQL {{version}} · {{size}}'],
  unencrypted: [
    'This address is not encrypted, so passwords cross the network in the clear. Put a proxy with HTTPS in front.',
    'Diese Adresse ist unverschlüsselt, Passwörter gehen also im Klartext durchs Netz. Schalten Sie einen Proxy mit HTTPS davor.',
  ],
  local: {
    link: [
      'This link works only on the machine that runs Tenure. For anyone else, the operator must first give Tenure a public address.',
      'Dieser Link funktioniert nur auf dem Rechner, auf dem Tenure läuft. Für alle anderen muss der Betreiber Tenure erst eine öffentliche Adresse geben.',
    ],
    hook: [
      'Only programs on the machine that runs Tenure can reach this address. For other systems, the operator must first give Tenure a public address.',
      'Diese Adresse erreichen nur Programme auf dem Rechner, auf dem Tenure läuft. Für andere Systeme muss der Betreiber Tenure erst eine öffentliche Adresse geben.',
    ],
    mail: [
      'Links in mail lead to {{host}}, which works only on the machine that runs Tenure. The operator can give Tenure a public address.',
      'Links in E-Mails führen zu {{host}} und funktionieren nur auf dem Rechner, auf dem Tenure läuft. Der Betreiber kann Tenure eine öffentliche Adresse geben.',
    ],
    all: [
      'Invitations and other links work only on this machine. For colleagues, run Tenure on a server with HTTPS and set TENURE_PUBLIC_URL.',
      'Einladungen und andere Links funktionieren nur auf diesem Rechner. Betreiben Sie Tenure für andere auf einem Server mit HTTPS und setzen Sie TENURE_PUBLIC_URL.',
    ],
  },
} as const
