package suggest

import (
	"net/http"
	"regexp"
	"slices"

	"tenure/server/guard/preview/words"
	"tenure/server/wire/operation"
)

// These read words with spaces between them.
var (
	deletes = regexp.MustCompile(`\b(delete|destroy|purge|erase|wipe|drop|truncate|redact|anonymi[sz]e|vernichten)\b|loesch`)
	removes = regexp.MustCompile(`\b(remove|clear|entfernen)\b`)
	// unlinks takes away a link between two things, which can be made again.
	unlinks = regexp.MustCompile(`\b(detach|untag|unassign|unlink)\b`)

	movesMoney = regexp.MustCompile(`\b(refund|payment|payout|pay|charge|credit|debit|invoice|bill|billing|purchase|checkout|withdraw|withdrawal|deposit|` +
		`discount|coupon|voucher|gift card|price|payroll|salary|reimburse|reimbursement|money|funds|transaction)s?\b|` +
		`erstatt|zahlung|zahlen\b|ueberweis|gutschrift|gutschein|lastschrift|rechnung|rabatt|\bpreis|gehalt`)
	// Placing or undoing an order moves money, whether or not its name says so.
	trade         = regexp.MustCompile(`\b(order|subscription|booking)s?\b|bestellung|auftrag|abonnement`)
	tradeVerbs    = words.NewSet("create place cancel return exchange renew anlegen erstellen aufgeben stornieren")
	paysWith      = regexp.MustCompile(`\b(payment method|iban|card number|zahlungsart)\b`)
	ships         = regexp.MustCompile(`\b(ship|shipment|shipping|dispatch|fulfill?|fulfill?ment|parcel|consignment|pickup)s?\b|versand|\bsendung|lieferung|paket`)
	postalAddress = regexp.MustCompile(`\baddress\b|adresse|anschrift`)
	grantsRight   = regexp.MustCompile(`\b(permission|role|grant|revoke|invite|invitation|password|credential|secret|token|api key|access|acl|share|sharing|` +
		`collaborator|membership|mfa|sso|webhook|impersonate)s?\b|berechtigung|\brollen?\b|passwort|kennwort|zugriff|zugang|einlad|` +
		`\b(create|add|remove|enable|disable|activate|deactivate|suspend|lock|unlock) (an? )?(user|admin|member)s?( (to|from|account)\b|$)|benutzer (anlegen|sperren)`)

	campaigns = regexp.MustCompile(`\b(broadcast|campaign|newsletter|mailing)s?\b|kampagne|rundmail|serienbrief`)
	many      = regexp.MustCompile(`\b(bulk|batch|mass|all)\b|massen`)
	messages  = regexp.MustCompile(`\b(send|resend|reply|forward|notify|notification|message|e?mail|sms|invite|invitation|share)s?\b|` +
		`sende|schicken|nachricht|antwort|einlad`)

	// staysInside names things that a company keeps for itself.
	staysInside = regexp.MustCompile(`\b(note|tag|label|task|todo|draft|folder|directory|attribute|contact|company|companies|lead|deal)s?\b|` +
		`notiz|aufgabe|entwurf|ordner|kontakt|schlagwort`)
	keepingVerbs = words.NewSet("create add update edit set save rename tag untag attach detach assign archive unarchive " +
		"anlegen erstellen hinzufuegen aendern aktualisieren bearbeiten speichern")
	notifies   = regexp.MustCompile(`\b(notify|send|publish|public|benachrichtigen)\b`)
	reachesOut = regexp.MustCompile(`\b(publish|public|subscription|subscribe|conversation|comment|ticket|event|run|execute)s?\b|veroeffentlich`)
)

func (s Suggestion) effect(def operation.Definition, n name, arguments []operation.Argument) string {
	has := func(pattern *regexp.Regexp) bool { return pattern.MatchString(n.line) }
	takes := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(arguments, func(a operation.Argument) bool { return pattern.MatchString(words.Line(a.Path)) })
	}
	isDelete := def.Method == http.MethodDelete
	switch {
	case has(deletes) && !has(unlinks):
		return PermanentDeletion
	case has(movesMoney), s.AmountArgument != "" && !has(ships), has(trade) && tradeVerbs.Any(n.verbs), takes(paysWith):
		return Money
	case has(grantsRight), grantsRight.MatchString(words.Line(def.Name)):
		return AccessChange
	case (isDelete || has(removes)) && !has(unlinks):
		return PermanentDeletion
	case has(ships), has(trade) && has(postalAddress):
		return Shipping
	case has(campaigns), has(many) && has(messages):
		return BulkMessage
	case has(staysInside) && keepingVerbs.All(n.verbs) && !has(messages) && !has(reachesOut) && !def.HintsDestructive &&
		// Whoever changes a contact's address decides where later messages go.
		!takes(address) && !takes(notifies) && len(s.RecipientArguments) == 0:
		return Internal
	}
	return External
}
