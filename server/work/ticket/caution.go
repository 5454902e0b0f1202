package ticket

import (
	"context"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	entticket "tenure/ent/ticket"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/work/integration"
	"tenure/server/work/task"
	"tenure/server/work/ticket/owner"
)

// Cautions says why nothing may leave a ticket's chain without an approval. It rests on the records of
// what was read, so it holds whatever the member makes of them.
func Cautions(ctx context.Context, conn db.Conn, on *ent.Task, executor string, plan *effect.Plan) (asks []permit.Ask, err error) {
	if on.ID == on.ChainID && !task.IsTicket(on) {
		return nil, nil
	}
	ticket, err := db.OrNil(conn.Ticket.Get(ctx, on.ChainID))
	if ticket == nil {
		return nil, err
	}
	// What a write has answered counts like a read.
	calls, err := conn.Effect.Query().Where(
		enteffect.HasTaskWith(enttask.ChainID(ticket.ID)), enteffect.Executor(effect.ByOperation), enteffect.StateEQ(enteffect.StateDone), enteffect.ResultNEQ(""),
	).Select(enteffect.FieldTool, enteffect.FieldSystemID, enteffect.FieldResult).All(ctx)
	if err != nil {
		return nil, err
	}
	marks, err := integration.CustomerMarks(ctx, conn, db.Map(calls, func(call *ent.Effect) string { return call.SystemID })...)
	answers := db.Map(calls, effect.Answer)
	var records []owner.Record
	for i, call := range calls {
		if mark := marks[call.Tool]; !mark.Impersonal {
			records = append(records, owner.Record{System: call.SystemID, Answer: answers[i], Paths: mark.Fields})
		}
	}
	foreign, unknown := owner.Judge(ticket.Address, records)
	ask := func(reason permit.Ask, applies bool) {
		if applies {
			asks = append(asks, reason)
		}
	}
	ask(permit.UnprovenSender, ticket.FailedDmarc)
	ask(permit.ForeignRecord, foreign)
	ask(permit.UnknownRecord, unknown)
	ask(permit.UnreadRecord, executor == effect.ByOperation && (len(records) == 0 || owner.NamesUnread(plan.Arguments, answers)))
	return asks, err
}

// Confines matches the tasks that a member may read in a chain, or is nil if that is no ticket's. Whatever
// it reads there it could tell a stranger, so they are the chain's own and the requester's other tickets.
func Confines(ctx context.Context, conn db.Conn, chainID string) (predicate.Task, error) {
	ticket, err := db.OrNil(conn.Ticket.Get(ctx, chainID))
	if ticket == nil {
		return nil, err
	}
	others, err := conn.Ticket.Query().Where(entticket.BrandID(ticket.BrandID), entticket.Address(ticket.Address)).
		Order(ent.Desc(entticket.FieldID)).Limit(100).IDs(ctx)
	return enttask.Or(enttask.ChainID(chainID), enttask.IDIn(others...)), err
}
