package ticket

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entletter "tenure/ent/letter"
	enttask "tenure/ent/task"
	entticket "tenure/ent/ticket"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/wire/letter"
)

var numberMark = regexp.MustCompile(`\s*\[#(\d{1,9})\]`)

// topic is a subject without the marks of replies and tickets.
func topic(subject string) string {
	return strings.TrimSpace(letter.Topic(numberMark.ReplaceAllString(subject, "")))
}

// threadOf finds the task that a letter answers, or nil. Ids and numbers only point the way: the sender
// has to be the ticket's requester, or someone to whom the task's mail went.
func threadOf(ctx context.Context, conn db.Conn, draft *ent.Letter) (*ent.Task, error) {
	if draft.FromAddress == "" {
		return nil, nil
	}
	switch sent, err := answeredMail(ctx, conn, draft); {
	case err != nil:
		return nil, err
	case sent != nil:
		return sent.Edges.Task, nil
	}
	return ticketOf(ctx, conn, draft, draft.FromAddress)
}

// answeredMail is the newest mail of a member that a letter refers to and that went to its sender, with its task, or nil.
func answeredMail(ctx context.Context, conn db.Conn, draft *ent.Letter) (*ent.Effect, error) {
	sent, err := effect.SentAs(conn, draft.BrandID, draft.Parents...).Where(enteffect.Executor(effect.ByMail)).WithTask().Order(ent.Desc(enteffect.FieldID)).All(ctx)
	for _, mail := range sent {
		if slices.Contains(mail.Recipients, draft.FromAddress) {
			return mail, nil
		}
	}
	return nil, err
}

// ticketOf finds the ticket of one of these requesters that a letter refers to, or nil.
func ticketOf(ctx context.Context, conn db.Conn, draft *ent.Letter, requesters ...string) (*ent.Task, error) {
	ids, err := conn.Letter.Query().Where(entletter.BrandID(draft.BrandID), entletter.MessageIDIn(draft.Parents...), entletter.TaskIDNotNil()).
		Select(entletter.FieldTaskID).Strings(ctx)
	if err != nil {
		return nil, err
	}
	referred := entticket.IDIn(ids...)
	if mark := numberMark.FindStringSubmatch(draft.Subject); mark != nil {
		number, _ := numberIn(mark[1])
		referred = entticket.Or(referred, entticket.HasTaskWith(enttask.TicketNumber(number)))
	}
	return db.OrNil(conn.Ticket.Query().Where(entticket.BrandID(draft.BrandID), entticket.AddressIn(requesters...), referred).
		QueryTask().Where(enttask.ErasedAtIsNil()).Order(ent.Desc(enttask.FieldID)).First(ctx))
}
