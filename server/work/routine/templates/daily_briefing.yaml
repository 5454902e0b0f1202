key: daily_briefing
profile: core.executive_assistant
type: ADMINISTRATION
reportTo: BRIEFING
schedule:
  kind: WEEKDAYS
  at: "07:00"
texts:
  EN:
    name: Daily briefing by the executive assistant
    summary: From Monday to Friday at 07:00, your assistant sends you the day in 15 lines. It needs your delegated access.
    title: Briefing for {date}
    description: |-
      Brief me on today, with the most important thing first. Look at my mail, my calendar and my day, as far as they are open to you.

      1. Meetings, with any clash
      2. Mail that needs me, with its deadline, and any that looks like fraud
      3. Tasks and commitments that are due
      4. Approvals that wait for me
      5. Anything unusual in the figures that you can see

      Leave out empty groups, and anything about health, pay or staff matters.
  DE:
    name: Tagesbriefing der Assistenz
    summary: Von Montag bis Freitag um 07:00 schickt Ihnen Ihre Assistenz den Tag in 15 Zeilen. Sie braucht dafür Ihren delegierten Zugriff.
    title: Briefing für den {date}
    description: |-
      Fasse mir den heutigen Tag zusammen, das Wichtigste zuerst. Sieh dir meine Mails, meinen Kalender und meinen Tag an, soweit sie dir offenstehen.

      1. Termine, mit Überschneidungen
      2. Mails, die mich brauchen, mit Frist, und solche, die nach Betrug aussehen
      3. Fällige Aufgaben und Zusagen
      4. Freigaben, die auf mich warten
      5. Auffälliges in den Zahlen, die du sehen kannst

      Lass leere Gruppen weg, ebenso alles zu Gesundheit, Gehalt und Personalsachen.
