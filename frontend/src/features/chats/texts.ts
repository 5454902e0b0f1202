export const chats = {
  hint: [
    'People write “@tenure Lisa: …” in {{name}} and get the answer in that thread. Approvals reach them there as a private message.',
    'Wer in {{name}} „@tenure Lisa: …“ schreibt, erhält die Antwort im selben Thread. Freigaben kommen dort als private Nachricht an.',
  ],
  setUp: ['Set up {{name}}', '{{name}} einrichten'],
  setUpEither: ['Set up Slack or Teams', 'Slack oder Teams einrichten'],
  way: ['Choose how Slack reaches Tenure.', 'Wählen Sie, wie Slack Tenure erreicht.'],
  socketHint: [
    'Tenure connects to Slack, and needs no public address.',
    'Tenure verbindet sich mit Slack und braucht keine öffentliche Adresse.',
  ],
  byAddress: ['Events API', 'Events API'],
  byAddressHint: [
    'Slack calls Tenure, which must be reachable from the internet by HTTPS.',
    'Slack ruft Tenure auf, das dafür aus dem Internet per HTTPS erreichbar sein muss.',
  ],
  steps: {
    manifest: [
      'Create a Slack app “From a manifest”, paste this, and install the app in your workspace.',
      'Erstellen Sie eine Slack-App mit „From a manifest“, fügen Sie dies ein und installieren Sie die App in Ihrem Workspace.',
    ],
    openSlack: ['Open Slack’s apps', 'Slack-Apps öffnen'],
    socketTokens: [
      'Copy the bot token from “OAuth & Permissions”. Under “Basic Information”, generate an app-level token with the scope connections:write.',
      'Kopieren Sie das Bot-Token aus „OAuth & Permissions“. Erzeugen Sie unter „Basic Information“ ein App-Level-Token mit dem Scope connections:write.',
    ],
    addressTokens: [
      'Copy the bot token from “OAuth & Permissions”, and the signing secret from “Basic Information”.',
      'Kopieren Sie das Bot-Token aus „OAuth & Permissions“ und das Signing Secret aus „Basic Information“.',
    ],
    verify: [
      'Under “Event Subscriptions”, press “Retry” to have Slack verify the address. If that fails, check the signing secret.',
      'Drücken Sie unter „Event Subscriptions“ auf „Retry“, damit Slack die Adresse prüft. Schlägt das fehl, prüfen Sie das Signing Secret.',
    ],
    invite: [
      'Write “/invite @tenure” in each channel in which it should answer.',
      'Schreiben Sie „/invite @tenure“ in jeden Kanal, in dem die App antworten soll.',
    ],
    bot: [
      'In the Azure portal, create an “Azure Bot” of the type “Single Tenant”, and add the channel “Microsoft Teams”.',
      'Erstellen Sie im Azure-Portal einen „Azure Bot“ vom Typ „Single Tenant“ und fügen Sie den Kanal „Microsoft Teams“ hinzu.',
    ],
    endpoint: [
      'Under “Configuration”, enter this messaging endpoint. It must be reachable from the internet by HTTPS.',
      'Tragen Sie unter „Konfiguration“ diesen Messaging-Endpunkt ein. Er muss aus dem Internet per HTTPS erreichbar sein.',
    ],
    secret: [
      'Copy the two ids from that page. Under “Manage Password”, create a client secret and copy its value.',
      'Kopieren Sie die beiden IDs von dieser Seite. Erstellen Sie unter „Kennwort verwalten“ einen geheimen Clientschlüssel und kopieren Sie seinen Wert.',
    ],
    upload: [
      'Once it is connected, download the app package here and upload it in the Teams admin center, under “Manage apps”.',
      'Laden Sie nach dem Verbinden hier das App-Paket herunter und im Teams Admin Center unter „Apps verwalten“ hoch.',
    ],
    link: [
      'Everyone writes to the app once, and gets a link with which to link their account.',
      'Jede Person schreibt der App einmal und erhält einen Link, mit dem sie ihr Konto verknüpft.',
    ],
  },
  showSteps: ['Set-up steps', 'Schritte der Einrichtung'],
  manifest: ['App manifest', 'App-Manifest'],
  endpoint: ['Messaging endpoint', 'Messaging-Endpunkt'],
  download: ['Download the app package', 'App-Paket herunterladen'],
  field: {
    botToken: ['Bot token', 'Bot-Token'],
    appToken: ['App-level token', 'App-Level-Token'],
    signingSecret: ['Signing secret', 'Signing Secret'],
    appId: ['Microsoft App ID', 'Microsoft-App-ID'],
    tenantId: ['Tenant ID', 'Mandanten-ID'],
    clientSecret: ['Client secret', 'Geheimer Clientschlüssel'],
    organisation: ['Organisation', 'Organisation'],
    socketMode: ['Socket Mode', 'Socket Mode'],
    chat: ['Chat', 'Chat'],
    projectChannels: ['Project channels', 'Projektkanäle'],
  },
  projectHint: [
    'There, “Lisa: …” is enough to give a task, without “@tenure”.',
    'Dort genügt „Lisa: …“ für eine Aufgabe, ohne „@tenure“.',
  ],
  addChannel: ['Add a channel', 'Kanal hinzufügen'],
  noChannel: [
    'No other channel. To add one, write “/invite @tenure” in it first.',
    'Kein weiterer Kanal. Für einen neuen schreiben Sie dort zuerst „/invite @tenure“.',
  ],
  referred: [
    '{{name}} gave this task in private, in a chat. You see only the step that needs your approval.',
    '{{name}} hat diese Aufgabe privat in einem Chat gegeben. Sie sehen nur den Schritt, der Ihre Freigabe braucht.',
  ],
  connect: ['Connect', 'Verbinden'],
  keepHint: [
    'What you leave empty stays, but a new secret for Slack needs the bot token again. With the credentials of another app, everyone has to link their account again.',
    'Was Sie leer lassen, bleibt, doch ein neues Secret für Slack braucht erneut das Bot-Token. Mit Zugangsdaten einer anderen App müssen alle ihr Konto neu verknüpfen.',
  ],
  test: ['Test', 'Testen'],
  replace: ['Replace the credentials', 'Zugangsdaten ersetzen'],
  removeHint: [
    'All links end, and what has not been sent is dropped. The tasks stay.',
    'Alle Verknüpfungen enden, und was nicht gesendet wurde, entfällt. Die Aufgaben bleiben.',
  ],
  trouble: [
    '{{name}} has not worked since {{time}}: {{detail}}. Check the app’s credentials and permissions, then test it.',
    '{{name}} funktioniert seit {{time}} nicht: {{detail}}. Prüfen Sie Zugangsdaten und Berechtigungen der App und testen Sie sie dann.',
  ],
  connected: ['Connected', 'Verbunden'],
  connecting: ['Not connected. A worker keeps trying.', 'Nicht verbunden. Ein Worker versucht es weiter.'],
  heard: ['Last heard from', 'Zuletzt gehört'],
  unheard: ['Nothing has arrived yet.', 'Es ist noch nichts angekommen.'],
  linked: ['Linked people', 'Verknüpfte Personen'],
  nobodyLinked: [
    'Nobody yet. Write to the app in {{name}} to be the first.',
    'Noch niemand. Schreiben Sie der App in {{name}}, um den Anfang zu machen.',
  ],
  unlink: ['Unlink', 'Trennen'],
  unlinkNamed: ['Unlink {{name}}', '{{name}} trennen'],
  unlinkHint: [
    'They can then neither give tasks nor decide approvals from the chat, and answers no longer go there.',
    'Aus dem Chat lassen sich dann weder Aufgaben geben noch Freigaben entscheiden, und Antworten gehen nicht mehr dorthin.',
  ],
  none: ['No chat is connected', 'Kein Chat ist verbunden'],
  noneHint: [
    'Once an administrator has set up Slack or Teams, you can give tasks and decide approvals there.',
    'Sobald Slack oder Teams eingerichtet ist, können Sie dort Aufgaben geben und Freigaben entscheiden.',
  ],
  mineHint: [
    'Once linked, you give tasks by writing “@tenure Lisa: …”, and get your approvals as a private message.',
    'Nach dem Verknüpfen geben Sie Aufgaben mit „@tenure Lisa: …“ und erhalten Ihre Freigaben als private Nachricht.',
  ],
  linkedAs: ['Linked with {{identity}}', 'Verknüpft mit {{identity}}'],
  howToLink: [
    'Not linked. Write anything to the app Tenure in {{name}}, and it sends you a link.',
    'Nicht verknüpft. Schreiben Sie der App Tenure in {{name}} irgendetwas, und sie schickt Ihnen einen Link.',
  ],
  linkTitle: ['Link your account', 'Konto verknüpfen'],
  linkHint: [
    'This person in {{name}} will give tasks and decide approvals in your name. Go on only if it is you, and you have just asked the app for this link yourself.',
    'Diese Person in {{name}} wird in Ihrem Namen Aufgaben geben und Freigaben entscheiden. Fahren Sie nur fort, wenn Sie das sind und diesen Link gerade selbst bei der App angefordert haben.',
  ],
  inChat: ['In {{name}}', 'In {{name}}'],
  inTenure: ['In Tenure', 'In Tenure'],
  otherAddress: [
    'The chat does not know this person by your mail address, so you will have to write a code from there. If someone passed this link on to you, cancel.',
    'Der Chat kennt diese Person nicht unter Ihrer E-Mail-Adresse, daher müssen Sie von dort einen Code schreiben. Wenn Ihnen jemand diesen Link weitergegeben hat, brechen Sie ab.',
  ],
  confirm: ['That is me, link it', 'Das bin ich, verknüpfen'],
  showCode: ['That is me, show the code', 'Das bin ich, Code anzeigen'],
  code: ['Code', 'Code'],
  writeCode: [
    'Send this code as your next message to the app Tenure in {{name}}, within 30 minutes. The app answers once you are linked.',
    'Senden Sie diesen Code binnen 30 Minuten als nächste Nachricht an die App Tenure in {{name}}. Die App antwortet, sobald Sie verknüpft sind.',
  ],
  keepCode: [
    'Give this code to nobody. Whoever asks you for it wants to act in your name.',
    'Geben Sie diesen Code niemandem. Wer Sie danach fragt, will in Ihrem Namen handeln.',
  ],
  nowLinked: ['Your account is linked.', 'Ihr Konto ist verknüpft.'],
  noOffer: ['This link does not work', 'Dieser Link funktioniert nicht'],
  reach: {
    DIRECT: ['direct message', 'Direktnachricht'],
    CLOSED: ['private group', 'private Gruppe'],
    OPEN: ['channel', 'Kanal'],
  },
  goesThere: [
    'All questions and reports on this task are posted there.',
    'Alle Fragen und Berichte zu dieser Aufgabe erscheinen dort.',
  ],
  reply: {
    WAITING: [
      '{{name}} is busy, so a reply waits for its next try:',
      '{{name}} ist ausgelastet, eine Antwort wartet auf den nächsten Versuch:',
    ],
    HELD: [
      'People from outside may read the thread in {{name}}, so a reply goes there only with an approval.',
      'Externe könnten den Thread in {{name}} lesen, daher geht eine Antwort nur mit Freigabe dorthin.',
    ],
    FAILED: ['A reply could not be posted in {{name}}:', 'Eine Antwort konnte in {{name}} nicht gesendet werden:'],
    UNKNOWN: [
      'Look whether the reply has arrived in {{name}} before you send it again. It is unknown:',
      'Sehen Sie nach, ob die Antwort in {{name}} angekommen ist, bevor Sie sie erneut senden. Es ist unklar:',
    ],
    DROPPED: ['The latest reply was not posted in {{name}}.', 'Die letzte Antwort wurde in {{name}} nicht gesendet.'],
  },
  sendAgain: ['Send again', 'Erneut senden'],
  openApproval: ['Open the approval', 'Freigabe öffnen'],
  where: ['Where', 'Wo'],
  outsiders: ['From outside', 'Externe'],
  doubt: ['It could not be told who is present.', 'Wer anwesend ist, ließ sich nicht feststellen.'],
} as const
