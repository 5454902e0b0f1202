export const instructions = {
  layer: {
    PLATFORM: ['Instructions for all brands', 'Anweisungen für alle Marken'],
    CHARTER: ['Charter', 'Leitbild'],
    TEAM: ['Instructions for the team', 'Anweisungen für das Team'],
    MEMBER: ['Own personality and rules', 'Eigene Persönlichkeit und Regeln'],
  },
  layerHint: {
    PLATFORM: [
      'Set by the operator for every member. No brand can lift a hard no or a ban from here.',
      'Vom Betreiber für jedes Teammitglied festgelegt. Keine Marke kann ein Tabu oder eine Sperre daraus aufheben.',
    ],
    CHARTER: [
      'What this brand knows, wants and never does. Every member reads it before every task.',
      'Was diese Marke weiß, will und nie tut. Jedes Teammitglied liest es vor jeder Aufgabe.',
    ],
    TEAM: [
      'For all members or for chosen ones. They add to the charter, and lift none of its hard nos or bans.',
      'Für alle oder ausgewählte Teammitglieder. Sie ergänzen das Leitbild und heben keines seiner Tabus und keine Sperre auf.',
    ],
    MEMBER: [
      'For this member alone. They add to everything below, and lift none of its hard nos or bans.',
      'Nur für dieses Teammitglied. Sie ergänzen alles Folgende und heben kein Tabu und keine Sperre daraus auf.',
    ],
  },
  add: {
    PLATFORM: ['New instruction', 'Neue Anweisung'],
    CHARTER: ['Write the charter', 'Leitbild schreiben'],
    TEAM: ['New instruction', 'Neue Anweisung'],
    MEMBER: ['Write them', 'Festlegen'],
  },
  force: { guidance: ['Guidance', 'Leitlinie'], enforced: ['Enforced', 'Durchgesetzt'] },
  forceHint: {
    guidance: ['The model is told this, but can disregard it.', 'Das Modell erfährt es, kann es aber missachten.'],
    enforced: [
      'Tenure blocks what breaks this, whatever the model does.',
      'Tenure blockiert Verstöße, was auch immer das Modell tut.',
    ],
  },
  text: {
    PLATFORM: ['Instruction', 'Anweisung'],
    CHARTER: ['Know-how', 'Know-how'],
    TEAM: ['Instruction', 'Anweisung'],
    MEMBER: ['Own rules', 'Eigene Regeln'],
  },
  textHint: {
    PLATFORM: ['How every member of every brand should work.', 'Wie jedes Teammitglied jeder Marke arbeiten soll.'],
    CHARTER: [
      'What you offer, to whom, and how you work. Long texts are better kept as articles.',
      'Was Sie wem anbieten und wie Sie arbeiten. Lange Texte sind als Artikel besser aufgehoben.',
    ],
    TEAM: ['Write it as you would for a new colleague.', 'Schreiben Sie es wie für jemanden, der neu im Team ist.'],
    MEMBER: ['How this member should go about its work.', 'Wie dieses Teammitglied seine Arbeit angehen soll.'],
  },
  part: {
    personality: ['Personality', 'Persönlichkeit'],
    vision: ['Vision', 'Vision'],
    hardNos: ['Hard nos', 'Tabus'],
    forbiddenPhrases: ['Forbidden phrases', 'Gesperrte Wendungen'],
    forbiddenDomains: ['Forbidden domains', 'Gesperrte Domains'],
    allowedDomains: ['Only these domains', 'Nur diese Domains'],
  },
  partHint: {
    personality: ['How it comes across, such as calm and exact.', 'Wie es auftritt, etwa ruhig und genau.'],
    vision: ['What the work is for.', 'Wofür die Arbeit da ist.'],
    hardNos: ['What must never be done. One per line.', 'Was nie geschehen darf. Eines pro Zeile.'],
    forbiddenPhrases: [
      'One per line. No mail or change in a connected system may contain one.',
      'Eine pro Zeile. Keine E-Mail und keine Änderung in einem angebundenen System darf eine enthalten.',
    ],
    forbiddenDomains: [
      'No recipient may be at one, such as example.org, or at its subdomains.',
      'Kein Empfänger darf dazugehören, etwa zu example.org oder einer Subdomain davon.',
    ],
    allowedDomains: [
      'If you name any, every recipient must be at one of them.',
      'Nennen Sie welche, muss jeder Empfänger zu einer davon gehören.',
    ],
  },
  members: ['For', 'Für'],
  everyone: ['All members', 'Alle Teammitglieder'],
  enabled: ['In force', 'In Kraft'],
  enabledHint: [
    'Switched off, neither its guidance nor its bans apply.',
    'Ausgeschaltet gelten weder Leitlinie noch Sperren.',
  ],
  off: ['Switched off', 'Ausgeschaltet'],
  blank: ['Nothing is written here yet.', 'Hier steht noch nichts.'],
  saved: ['Saved. It counts from the next step of work.', 'Gespeichert. Es zählt ab dem nächsten Arbeitsschritt.'],
  deleteHint: [
    'Its guidance and its bans end, and all its versions go with it. To keep it for later, switch it off instead.',
    'Leitlinie und Sperren enden, und alle Versionen werden mitgelöscht. Zum Aufbewahren schalten Sie es stattdessen aus.',
  ],
  inKnowledge: ['Change in Knowledge', 'In Wissen ändern'],
  inSettings: ['Change in Settings', 'In den Einstellungen ändern'],
  prompt: ['The whole text that the model is given', 'Der ganze Text, den das Modell erhält'],
  promptHint: [
    'This comes before every task, with Tenure’s built-in rules. Matching lessons and facts are added for each task.',
    'Das steht vor jeder Aufgabe, samt den eingebauten Regeln von Tenure. Passende Lektionen und Fakten kommen je Aufgabe hinzu.',
  ],
} as const
