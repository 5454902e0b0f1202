package ticket

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	entletter "tenure/ent/letter"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/wire/letter"
)

const (
	textLimit     = 100_000
	fullTextLimit = 300_000
	nameLimit     = 200
	maxAddresses  = 100
	// No mail server takes this long, so whoever was sending has died.
	longestSending = 10 * time.Minute
)

// A bounce or an answer may quote one of our invitations or reset links, which all who read tickets could use.
var ownLinks = regexp.MustCompile(`(/(?:invite|reset)\?token=)[\w=%-]+`)

var unreadable = phrase.New("This mail is too large, or has too many parts, to be read. Open it in the mailbox.")

// ProblemOf says why a mail could not be read, or why a reply did not leave. It is nil if nothing is amiss.
func ProblemOf(row *ent.Letter) *phrase.Text {
	switch {
	case row.Problem == unreadable.String():
		return &unreadable
	case row.Problem != "" && IsOutgoing(row):
		return new(phrase.Verbatim(row.Problem))
	}
	return nil
}

// Letters reads the mail of a task that the caller has been allowed to read, oldest first.
func Letters(ctx context.Context, conn db.Conn, taskID string, page db.Page) (db.List[*ent.Letter], error) {
	return db.Paginate(ctx, conn.Letter.Query().Where(entletter.TaskID(taskID)), page, db.OldestFirst, letterID)
}

// Exchanged matches the letters that a customer wrote or got.
var Exchanged = entletter.StateIn(entletter.StateReceived, entletter.StateSent)

// IsOutgoing reports whether a letter is a reply of ours.
func IsOutgoing(row *ent.Letter) bool {
	return row.State != entletter.StateReceived && row.State != entletter.StateHeld
}

// StateOf is a letter's state as of now.
func StateOf(row *ent.Letter, now time.Time) entletter.State {
	if row.State == entletter.StateSending && now.Sub(row.CreatedAt) > longestSending {
		return entletter.StateUnknown
	}
	return row.State
}

// Preceding is the last letter that had come in on an effect's task when it was proposed, or nil.
func Preceding(ctx context.Context, conn db.Conn, proposed *ent.Effect) (*ent.Letter, error) {
	return lastReceived(ctx, conn, proposed.TaskID, entletter.IDLT(proposed.ID))
}

func lastReceived(ctx context.Context, conn db.Conn, taskID string, which ...predicate.Letter) (*ent.Letter, error) {
	return db.OrNil(conn.Letter.Query().Where(entletter.TaskID(taskID), entletter.StateEQ(entletter.StateReceived)).Where(which...).
		Order(ent.Desc(entletter.FieldID)).First(ctx))
}

func letterID(row *ent.Letter) string { return row.ID }

// draftOf is a parsed mail as it will be stored.
func draftOf(brandID string, mail *letter.Letter) *ent.Letter {
	draft := &ent.Letter{
		BrandID: brandID, MessageID: mail.ID, Parents: mail.Parents, FailedDmarc: mail.FailedDMARC, State: entletter.StateReceived,
		// The text counts too, or whoever knew an id could keep the real message out.
		Key:        effect.Fingerprint(mail.ID, mail.From.Key(), mail.Subject, mail.Date.Unix(), strings.Fields(mail.FullText)),
		Recipients: addresses(slices.Concat(mail.To, mail.Cc)), ReplyTo: addresses(mail.ReplyTo),
		Subject: input.Clip(input.OneLine(mail.Subject), subjectLimit), Text: storable(mail.Text, textLimit),
	}
	if mail.FullText != mail.Text {
		draft.FullText = storable(mail.FullText, fullTextLimit)
	}
	setSender(draft, mail.From)
	return draft
}

func setSender(draft *ent.Letter, sender letter.Address) {
	draft.FromName, draft.FromAddress = input.Clip(input.OneLine(sender.Name), nameLimit), ""
	if address, valid := input.Email(sender.Address); valid {
		draft.FromAddress = address
	}
}

func storable(text string, limit int) string {
	return ownLinks.ReplaceAllString(input.Clip(input.Storable(text), limit), "$1…")
}

func addresses(named []letter.Address) []string {
	valid := []string{}
	for _, one := range named[:min(len(named), maxAddresses)] {
		if address, ok := input.Email(one.Address); ok {
			valid = append(valid, address)
		}
	}
	return valid
}

var addressTag = regexp.MustCompile(`\+[^@]*@`)

func senderKey(address string) string { return addressTag.ReplaceAllString(address, "@") }

func store(ctx context.Context, tx *db.Tx, draft *ent.Letter) (*ent.Letter, error) {
	live.Touch(tx, draft.BrandID)
	list := func(texts []string) []string { return append([]string{}, texts...) }
	return tx.Letter.Create().SetCreatedAt(tx.Now).SetBrandID(draft.BrandID).SetNillableTaskID(draft.TaskID).SetKey(draft.Key).SetState(draft.State).
		SetNillableAuthorID(draft.AuthorID).SetMessageID(draft.MessageID).SetParents(list(draft.Parents)).
		SetFromName(draft.FromName).SetFromAddress(draft.FromAddress).SetSenderKey(senderKey(draft.FromAddress)).
		SetRecipients(list(draft.Recipients)).SetReplyTo(list(draft.ReplyTo)).SetRelay(draft.Relay).
		SetSubject(draft.Subject).SetText(draft.Text).SetFullText(draft.FullText).SetLeftOut(list(draft.LeftOut)).
		SetFailedDmarc(draft.FailedDmarc).SetHold(draft.Hold).SetProblem(draft.Problem).Save(ctx)
}
