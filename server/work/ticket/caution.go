package ticket

import (
	"context"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	entticket "tenure/ent/ticket"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/work/integration"
	"tenure/server/work/ticket/owner"
)

// Cautions says why nothing may leave a ticket's chain without an approval. It rests on the records of
// what was read, so it holds whatever the member makes of them.
func Cautions(ctx context.Context, conn db.Conn, on *ent.Task) (asks []permit.Ask, err error) {
	if on.CustomerName == nil && on.ID == on.ChainID { // A ticket has a customer, and leads its chain.
		return nil, nil
	}
	ticket, err := db.OrNil(conn.Ticket.Get(ctx, on.ChainID))
	if ticket == nil {
		return nil, err
	}
	if ticket.FailedDmarc {
		asks = append(asks, permit.UnprovenSender)
	}
	records, err := recordsOf(ctx, conn, ticket)
	foreign, unknown := owner.Judge(ticket.Address, records)
	if foreign {
		asks = append(asks, permit.ForeignRecord)
	}
	if unknown {
		asks = append(asks, permit.UnknownRecord)
	}
	return asks, err
}

// recordsOf reads the answers that connected systems have given in a ticket's chain. A write's counts too.
func recordsOf(ctx context.Context, conn db.Conn, ticket *ent.Ticket) (records []owner.Record, err error) {
	calls, err := conn.Effect.Query().Where(
		enteffect.HasTaskWith(enttask.ChainID(ticket.ID)), enteffect.Executor(effect.ByOperation), enteffect.StateEQ(enteffect.StateDone), enteffect.ResultNEQ(""),
	).Select(enteffect.FieldTool, enteffect.FieldSystemID, enteffect.FieldResult).All(ctx)
	if len(calls) == 0 {
		return nil, err
	}
	marks, err := integration.CustomerMarks(ctx, conn, db.Map(calls, func(call *ent.Effect) string { return call.SystemID })...)
	for _, call := range slices.DeleteFunc(calls, func(call *ent.Effect) bool { return marks[call.Tool].Impersonal }) {
		records = append(records, owner.Record{System: call.SystemID, Answer: effect.Answer(call), Paths: marks[call.Tool].Fields})
	}
	return records, err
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
