// Package assistant is what a member does with the mail that a person has delegated to it: it reads the
// view, drafts on their behalf, and passes tasks on in their name.
package assistant

import (
	"context"
	"maps"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/glimpse"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/work/delegation"
)

// The sizes of what the assistant is shown at once.
const (
	PageSize     = 20
	threadLength = 20
)

const maxSearchWords = 12

var errNoMail = fault.Invalid("mailId", "There is no such mail in the assistant's view.")

// Mail is one in the view.
type Mail struct {
	*ent.Glimpse
	// Unanswered is set where a person wrote it, and nothing has followed from the other side.
	Unanswered bool
}

// OtherReplyTo lists where a mail asks for answers to go, if that is not to its sender.
func OtherReplyTo(row *ent.Glimpse) []string {
	return slices.DeleteFunc(slices.Clone(row.ReplyTo), func(address string) bool { return strings.EqualFold(address, row.FromAddress) })
}

// view holds its limits by itself, however late the rows beyond them are deleted.
func view(conn db.Conn, granted *ent.Delegation) *ent.GlimpseQuery {
	return conn.Glimpse.Query().Where(
		glimpse.DelegationID(granted.ID), glimpse.MailboxIDIn(slices.Collect(maps.Keys(granted.Mailboxes))...), glimpse.ReceivedAtGT(conn.Now.Add(-delegation.ViewLife)),
	).Order(ent.Desc(glimpse.FieldReceivedAt, glimpse.FieldID))
}

// Get reads one mail.
func Get(ctx context.Context, conn db.Conn, granted *ent.Delegation, id string) (*ent.Glimpse, error) {
	row, err := view(conn, granted).Where(glimpse.ID(input.Storable(strings.TrimSpace(id)))).Only(ctx)
	if ent.IsNotFound(err) {
		return nil, errNoMail
	}
	return row, err
}

// Filter narrows the view. Page counts from 1.
type Filter struct {
	Words          []string
	OnlyUnanswered bool
	Page           int
}

// List reads one page of the view, newest first, and counts all that matches.
func List(ctx context.Context, conn db.Conn, granted *ent.Delegation, filter Filter) (mails []Mail, total int, err error) {
	if len(filter.Words) > maxSearchWords {
		return nil, 0, fault.Invalid("query", "Search for at most %d words.", maxSearchWords)
	}
	all, err := outline(ctx, conn, granted)
	if err != nil {
		return nil, 0, err
	}
	query := view(conn, granted)
	for _, word := range db.Map(filter.Words, input.Storable) {
		query.Where(glimpse.Or(
			glimpse.SubjectContainsFold(word), glimpse.TextContainsFold(word), glimpse.FromNameContainsFold(word), glimpse.FromAddressContainsFold(word), addressedTo(word)))
	}
	ids, err := query.IDs(ctx)
	if err != nil {
		return nil, 0, err
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return filter.OnlyUnanswered && !all.unanswered[id] })
	start := min(max(min(filter.Page, len(ids)+1)-1, 0)*PageSize, len(ids))
	mails, err = all.read(ctx, conn, granted, ids[start:min(start+PageSize, len(ids))])
	return mails, len(ids), err
}

// Thread reads a mail, and then the newest others of its conversation in the same mailbox.
func Thread(ctx context.Context, conn db.Conn, granted *ent.Delegation, id string) ([]Mail, error) {
	asked, err := Get(ctx, conn, granted, id)
	if err != nil {
		return nil, err
	}
	all, err := outline(ctx, conn, granted)
	if err != nil {
		return nil, err
	}
	var ids []string
	links := linksOf(asked)
	isLink := func(messageID string) bool { return messageID != "" && slices.Contains(links, messageID) }
	for _, row := range all.heads {
		if row.ID != asked.ID && row.MailboxID == asked.MailboxID && len(ids) < threadLength-1 && slices.ContainsFunc(linksOf(row), isLink) {
			ids = append(ids, row.ID)
		}
	}
	others, err := all.read(ctx, conn, granted, ids)
	return append([]Mail{{asked, all.unanswered[asked.ID]}}, others...), err
}

func linksOf(row *ent.Glimpse) []string { return append(slices.Clone(row.Parents), row.MessageID) }

// threads is how the mails of a view hang together, newest first and without their texts.
type threads struct {
	heads      []*ent.Glimpse
	unanswered map[string]bool
}

func outline(ctx context.Context, conn db.Conn, granted *ent.Delegation) (all threads, err error) {
	all.heads, err = view(conn, granted).
		Select(glimpse.FieldMailboxID, glimpse.FieldOutgoing, glimpse.FieldMessageID, glimpse.FieldParents, glimpse.FieldAutomatic).All(ctx)
	if err != nil {
		return all, err
	}
	// Not every provider keeps a copy of what leaves through its SMTP server.
	sent, err := conn.Effect.Query().Where(
		enteffect.MemberID(granted.MemberID), enteffect.CreatedAtGT(conn.Now.Add(-delegation.ViewLife)),
		enteffect.SystemID(granted.ID), enteffect.Executor(effect.ByProxy), enteffect.StateEQ(enteffect.StateDone),
	).Select(enteffect.FieldArguments).All(ctx)
	replied := db.Index(sent, func(row *ent.Effect) string { return DraftOf(effect.Arguments(row.Arguments)).MailID })

	type answer struct {
		to       string
		outgoing bool
	}
	answers := map[answer]bool{}
	for _, row := range all.heads {
		for _, parent := range row.Parents {
			answers[answer{parent, row.Outgoing}] = answers[answer{parent, row.Outgoing}] || row.Outgoing || row.Automatic == ""
		}
	}
	all.unanswered = map[string]bool{}
	for _, row := range all.heads {
		all.unanswered[row.ID] = row.Automatic == "" && !answers[answer{row.MessageID, !row.Outgoing}] && (row.Outgoing || replied[row.ID] == nil)
	}
	return all, err
}

func (t threads) read(ctx context.Context, conn db.Conn, granted *ent.Delegation, ids []string) ([]Mail, error) {
	rows, err := view(conn, granted).Where(glimpse.IDIn(ids...)).All(ctx)
	return db.Map(rows, func(row *ent.Glimpse) Mail { return Mail{row, t.unanswered[row.ID]} }), err
}

func addressedTo(word string) predicate.Glimpse {
	return func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) {
			b.WriteString("strpos(lower(recipients::text), ").Arg(strings.ToLower(word)).WriteString(") > 0")
		}))
	}
}
