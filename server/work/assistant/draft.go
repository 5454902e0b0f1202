package assistant

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/letter"
	"tenure/server/wire/operation"
	"tenure/server/work/delegation"
	"tenure/server/work/mail"
)

// Whom a draft goes to.
const (
	toSender  = "SENDER"
	toAll     = "ALL"
	toReplyTo = "REPLY_TO"
)

const topicLimit = 280

// Draft is a reply or a follow-up as the gate stores it. It keeps its head, which the mail that it answers
// decides, so that it can still be shown once that has left the view.
type Draft struct {
	mail.Letter

	MailID, Audience, From string
}

// DraftOf reads a draft's arguments. Once an erasure has taken them, it has no recipient.
func DraftOf(arguments operation.Arguments) (draft Draft) {
	draft.MailID, _ = arguments["mailId"].(string)
	draft.Audience, _ = arguments["audience"].(string)
	draft.From, _ = arguments["from"].(string)
	if read, err := mail.ReadLetter(only(arguments, "to", "cc", "subject", "body", "attachments")); err == nil {
		draft.Letter = read
	}
	return draft
}

func only(arguments operation.Arguments, names ...string) operation.Arguments {
	kept := maps.Clone(arguments)
	maps.DeleteFunc(kept, func(name string, _ any) bool { return !slices.Contains(names, name) })
	return kept
}

func (d Draft) arguments() operation.Arguments {
	arguments := d.Arguments()
	arguments["mailId"], arguments["audience"], arguments["from"] = d.MailID, d.Audience, d.From
	return arguments
}

// address works a draft's head out from the mail that it answers. Arguments that name another are refused.
func address(arguments operation.Arguments, answered *ent.Glimpse, from string, granted *ent.Delegation) (draft Draft, err error) {
	given := DraftOf(arguments)
	draft = Draft{MailID: answered.ID, From: from, Audience: cmp.Or(strings.ToUpper(strings.TrimSpace(given.Audience)), toSender)}
	to, cc := []string{answered.FromAddress}, slices.Concat(answered.Recipients, answered.Copies)
	if answered.Outgoing {
		to, cc = slices.Clone(answered.Recipients), slices.Clone(answered.Copies)
	}
	switch others := OtherReplyTo(answered); {
	case draft.Audience == toSender:
		cc = nil
	case draft.Audience == toReplyTo && len(others) > 0 && !answered.Outgoing:
		to, cc = others, nil
	case draft.Audience != toAll:
		return draft, fault.Invalid("audience", "Choose SENDER or ALL, or REPLY_TO for a mail that names another address for answers.")
	}

	composed := only(arguments, "body", "attachments")
	composed["to"], composed["cc"] = to, slices.DeleteFunc(cc, func(recipient string) bool { return strings.EqualFold(recipient, from) })
	composed["subject"] = "Re: " + input.Clip(letter.Topic(answered.Subject), topicLimit)
	if draft.Letter, err = mail.ReadLetter(composed); err != nil {
		return draft, err
	}
	if delegation.HasPrivateSender(granted, draft.Recipients()...) {
		return draft, fault.Forbidden("The assistant may not write to one of these recipients.")
	}
	if _, hasHead := arguments["to"]; hasHead && !draft.hasHeadOf(given) {
		return draft, fault.Invalid("to", "The mail that is answered decides the sender, the recipients and the subject. Only the text can be changed.")
	}
	return draft, nil
}

func (d Draft) hasHeadOf(other Draft) bool {
	return d.From == other.From && d.Subject == other.Subject && slices.Equal(d.To, other.To) && slices.Equal(d.Cc, other.Cc)
}
