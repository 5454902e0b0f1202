export const letters = {
  from: ['Mail from {{name}}', 'E-Mail von {{name}}'],
  replyFrom: ['Reply from {{name}}', 'Antwort von {{name}}'],
  noSender: ['No sender', 'Kein Absender'],
  noSubject: ['(no subject)', '(kein Betreff)'],
  to: ['to {{addresses}}', 'an {{addresses}}'],
  relay: ['passed on by {{address}}', 'weitergeleitet von {{address}}'],
  takenDown: ['taken down by {{name}}', 'aufgenommen von {{name}}'],
  history: ['With the quoted history', 'Mit dem zitierten Verlauf'],
  leftOut: [
    'Not kept, being empty, too large or too many: {{names}}',
    'Nicht aufbewahrt, weil leer, zu groß oder zu viele: {{names}}',
  ],
  replyTo: [
    'This mail asks for answers to go to {{addresses}}. Tenure does not follow that.',
    'Diese E-Mail bittet um Antwort an {{addresses}}. Tenure folgt dem nicht.',
  ],
  failedDmarc: [
    'The sender’s domain does not vouch for this mail (DMARC failed). Someone else may have written it.',
    'Die Domain des Absenders bürgt nicht für diese E-Mail (DMARC fehlgeschlagen). Vielleicht hat sie jemand anderes geschrieben.',
  ],
  state: {
    HELD: ['Held', 'Zurückgehalten'],
    SENDING: ['Sending', 'Wird gesendet'],
    SENT: ['Reply sent', 'Antwort gesendet'],
    FAILED: ['Not sent', 'Nicht gesendet'],
    UNKNOWN: ['Perhaps not sent', 'Vielleicht nicht gesendet'],
    BOUNCED: ['Came back', 'Zurückgekommen'],
  },
  remedy: {
    FAILED: [
      'This reply did not leave. Mend the cause, then send it again.',
      'Diese Antwort wurde nicht versendet. Beheben Sie die Ursache, und senden Sie sie dann erneut.',
    ],
    UNKNOWN: [
      'No answer says whether this reply left. Look at your mail server before you send it again.',
      'Keine Antwort sagt, ob dies versendet wurde. Sehen Sie beim Mailserver nach, bevor Sie es erneut senden.',
    ],
    BOUNCED: [
      'This reply came back undelivered. Correct the requester’s address and reply again, or reach them another way.',
      'Diese Antwort kam als unzustellbar zurück. Berichtigen Sie die Adresse und antworten Sie erneut, oder wählen Sie einen anderen Weg.',
    ],
  },
  checkServer: ['Check the mail server', 'Mailserver prüfen'],
  sign: ['Recognised by:', 'Erkannt an:'],
  heldFiles: ['Its files open once it is released.', 'Die Dateien lassen sich öffnen, sobald sie zugelassen ist.'],
  release: ['Release', 'Zulassen'],
  released: ['Released. It now counts like any other mail.', 'Zugelassen. Sie zählt jetzt wie jede andere E-Mail.'],
  discardQuestion: ['Discard this mail?', 'Diese E-Mail verwerfen?'],
  discardHint: [
    'It is deleted from Tenure, with its files. A mailbox keeps its own copy.',
    'Sie wird samt Dateien aus Tenure gelöscht. Ein Postfach behält seine eigene Kopie.',
  ],
  hold: {
    AUTO_REPLY: ['Automatic message', 'Automatische Nachricht'],
    BOUNCE: ['Delivery report', 'Zustellbericht'],
    LIST: ['List or newsletter', 'Liste oder Newsletter'],
    OWN_ADDRESS: ['Own address', 'Eigene Adresse'],
    NO_SENDER: ['No sender', 'Kein Absender'],
    FLOOD: ['Too many mails', 'Zu viele E-Mails'],
  },
  overtaken: ['A newer mail has come in', 'Eine neuere E-Mail ist eingegangen'],
  overtakenHint: [
    '{{name}} proposed this before it came. Check that it still fits. If you reject it, {{name}} goes on with the new mail.',
    '{{name}} hat dies vorgeschlagen, bevor sie kam. Prüfen Sie, ob es noch passt. Lehnen Sie ab, arbeitet {{name}} mit der neuen E-Mail weiter.',
  ],
  read: ['I have read the newer mail', 'Ich habe die neuere E-Mail gelesen'],
  readFirst: [
    'Read it, and tick this before you approve.',
    'Lesen Sie sie, und setzen Sie vor der Freigabe den Haken.',
  ],
} as const
