package suggest

import (
	"regexp"

	"tenure/server/guard/preview/words"
)

// These read the words of a result field's path.
var (
	private = regexp.MustCompile(`password|passwort|kennwort|\b(secret|token|(api|private|access) ?key|credential|cvv|cvc|pin|iban|bic|ssn|` +
		`(account|card|routing|passport|social security|national insurance) (number|no)|tax id|national id|` +
		`birth|birthday|birthdate|dob|religion|ethnicity|disability|diagnosis|medical|sick|sickness|maternity|health insurance)s?\b|` +
		`kontonummer|bankverbindung|steuer ?id|sozialversicherung|geburts|konfession|behinderung|diagnose|krank|mutterschutz|\battest\b`)
	pageToken = regexp.MustCompile(`\b(page|next|continuation|sync|input|output|total|max) tokens?$`)
	pay       = regexp.MustCompile(`\b(salary|salaries|wages?|compensation|payroll|payslips?|bonus|(cost|hourly|pay) rate|(base|gross|net) pay)\b|` +
		`gehalt|lohn|verguetung|(kosten|stunden)satz`)
	absence = regexp.MustCompile(`\b(absences?|leaves?|time ?offs?)\b|abwesenheit|fehlzeit`)
	// A type's id is left out: every id would read "absent", and take the rest of a holiday with it.
	typeName = regexp.MustCompile(`(\b(type|kind|category|art|typ)|(abwesenheits|fehlzeit(en)?)(art|typ))(( attributes)? (name|label|title|category))?$`)
)

func (s *Suggestion) sortFields(n name, fields []string) {
	for _, field := range fields {
		switch line := words.Line(field); {
		case pay.MatchString(line):
			s.Pay = append(s.Pay, field)
		case private.MatchString(line) && !pageToken.MatchString(line):
			s.Hidden = append(s.Hidden, field)
		case typeName.MatchString(line) && (absence.MatchString(line) || absence.MatchString(n.line)):
			s.Absence = append(s.Absence, field)
		case pay.MatchString(n.line) && amount.MatchString(line):
			s.Pay = append(s.Pay, field)
		}
	}
}
