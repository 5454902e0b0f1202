package mail

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/operation"
)

const (
	maxRecipients  = 50
	maxAttachments = 20
	subjectLimit   = 300
)

// BodyLimit is the most characters that a mail's text can have.
const BodyLimit = 50_000

// Letter is a member's mail, as the arguments of send_email give it.
type Letter struct {
	To, Cc        []string
	Subject, Body string
	// Attachments are names of the task's files.
	Attachments []string
}

// ReadLetter cleans and checks arguments. Each address comes out once, in lower case and without a
// display name, so that what the gate compares is what the mail server gets.
func ReadLetter(arguments operation.Arguments) (letter Letter, err error) {
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if !slices.Contains([]string{"to", "cc", "subject", "body", "attachments"}, name) {
			return letter, fault.Invalid(name, "A mail has only to, cc, subject, body and attachments.")
		}
	}
	letter.Subject, _ = arguments["subject"].(string)
	letter.Body, _ = arguments["body"].(string)
	letter.To, letter.Cc, letter.Attachments = texts(arguments["to"]), texts(arguments["cc"]), texts(arguments["attachments"])

	var form input.Form
	form.Emails("to", &letter.To, maxRecipients)
	form.Emails("cc", &letter.Cc, maxRecipients)
	letter.Cc = slices.DeleteFunc(letter.Cc, func(address string) bool { return slices.Contains(letter.To, address) })
	if len(letter.To) == 0 || len(letter.Recipients()) > maxRecipients {
		form.Check(fault.Invalid("to", "A mail needs at least one recipient in To, and has at most %d in all.", maxRecipients))
	}
	if strings.TrimSpace(letter.Subject) == "" || strings.TrimSpace(letter.Body) == "" {
		form.Check(fault.Invalid("body", "A mail needs a subject and a text."))
	}
	form.Line("subject", &letter.Subject, subjectLimit)
	form.Text("body", &letter.Body, BodyLimit)
	form.Lines("attachments", &letter.Attachments, maxAttachments, 300)
	return letter, form.Err()
}

// Recipients lists To, then Cc.
func (l Letter) Recipients() []string { return slices.Concat(l.To, l.Cc) }

// Arguments are the letter in the one form in which the gate stores it.
func (l Letter) Arguments() operation.Arguments {
	arguments := operation.Arguments{"subject": l.Subject, "body": l.Body}
	for name, list := range map[string][]string{"to": l.To, "cc": l.Cc, "attachments": l.Attachments} {
		if len(list) > 0 {
			arguments[name] = db.Map(list, func(text string) any { return text })
		}
	}
	return arguments
}

// texts takes a list or a single value. What is no text stays, so that the checks refuse it by name.
func texts(value any) []string {
	switch value := value.(type) {
	case nil:
		return nil
	case []string:
		return value
	case []any:
		return db.Map(value, func(item any) string { return fmt.Sprint(item) })
	default:
		return []string{fmt.Sprint(value)}
	}
}
