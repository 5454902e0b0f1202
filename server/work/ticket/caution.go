package ticket

import (
	"context"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entletter "tenure/ent/letter"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	entticket "tenure/ent/ticket"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/work/integration"
	"tenure/server/work/ticket/owner"
)

// writers are the strangers whose mail a chain has taken in, and who may therefore be steering its members.
type writers struct {
	// ticket is nil where they have only answered a member's mail.
	ticket               *ent.Ticket
	addresses            []string
	failedDMARC, relayed bool
}

// writersOf is nil for a chain without such mail.
func writersOf(ctx context.Context, conn db.Conn, chainID string) (*writers, error) {
	letters, err := conn.Letter.Query().Where(entletter.HasTaskWith(enttask.ChainID(chainID)), entletter.StateEQ(entletter.StateReceived)).
		Select(entletter.FieldFromAddress, entletter.FieldFailedDmarc, entletter.FieldRelay).All(ctx)
	if err != nil {
		return nil, err
	}
	found := &writers{}
	for _, row := range letters {
		found.addresses = append(found.addresses, row.FromAddress)
		found.failedDMARC, found.relayed = found.failedDMARC || row.FailedDmarc, found.relayed || row.Relay != ""
	}
	if found.ticket, err = db.OrNil(conn.Ticket.Get(ctx, chainID)); found.ticket != nil {
		found.addresses, found.failedDMARC = []string{found.ticket.Address}, found.failedDMARC || found.ticket.FailedDmarc
	}
	if len(found.addresses) == 0 {
		return nil, err
	}
	found.addresses = slices.Compact(slices.Sorted(slices.Values(found.addresses)))
	return found, err
}

// reading is what connections have answered in a chain. What a write has answered counts like a read.
type reading struct {
	answers                       []any
	hasRecord, foreign, isUnknown bool
}

func (w *writers) reading(ctx context.Context, conn db.Conn, chainID string) (read reading, err error) {
	calls, err := conn.Effect.Query().Where(enteffect.HasTaskWith(enttask.ChainID(chainID)), enteffect.Executor(effect.ByOperation), enteffect.ResultNEQ("")).
		Select(enteffect.FieldTool, enteffect.FieldSystemID, enteffect.FieldResult, enteffect.FieldState).All(ctx)
	if err != nil {
		return read, err
	}
	marks, err := integration.CustomerMarks(ctx, conn, db.Map(calls, func(call *ent.Effect) string { return call.SystemID })...)
	var records, refusals []owner.Record
	for _, call := range calls {
		mark, done := marks[call.Tool], call.State == enteffect.StateDone
		record := owner.Record{System: call.SystemID, Answer: effect.Answer(call), Paths: mark.Fields}
		if done {
			read.answers = append(read.answers, record.Answer)
		}
		switch {
		case mark.Impersonal:
		case done:
			records = append(records, record)
		default: // "Not found" has no owner, but a refusal can quote the record.
			refusals = append(refusals, record)
		}
	}
	read.hasRecord = len(records) > 0
	for _, address := range w.addresses {
		_, unknown := owner.Judge(address, records)
		foreign, _ := owner.Judge(address, slices.Concat(records, refusals))
		read.foreign, read.isUnknown = read.foreign || foreign, read.isUnknown || unknown && w.ticket != nil
	}
	return read, err
}

// Cautions says why nothing may leave a chain without an approval, once strangers' mail has come into it. It
// rests on the records of what was read, so it holds whatever the member makes of them.
func Cautions(ctx context.Context, conn db.Conn, on *ent.Task, executor string, plan *effect.Plan) (asks []permit.Ask, err error) {
	if !on.SawOutsideContent { // Every letter marks its chain.
		return nil, nil
	}
	from, err := writersOf(ctx, conn, on.ChainID)
	if from == nil || err != nil {
		return nil, err
	}
	if from.ticket != nil && executor == effect.ByMail && slices.Contains(plan.Recipients, from.ticket.Address) {
		return nil, fault.Conflict("A ticket's requester is written to only with reply_ticket, on the ticket itself.")
	}
	read, err := from.reading(ctx, conn, on.ChainID)
	ask := func(reason permit.Ask, applies bool) {
		if applies {
			asks = append(asks, reason)
		}
	}
	// A reply to a forged address reaches the real one. A write would serve the forger.
	writes := executor == effect.ByOperation
	ask(permit.UnprovenSender, from.failedDMARC || from.relayed && writes)
	ask(permit.ForeignRecord, read.foreign)
	ask(permit.UnknownRecord, read.isUnknown)
	ask(permit.UnreadRecord, writes && from.ticket != nil && (!read.hasRecord || owner.NamesUnread(plan.Arguments, read.answers)))
	return asks, err
}

// HoldsOthersRecords reports whether strangers' mail has come into a chain in which a record was read that may not be theirs.
func HoldsOthersRecords(ctx context.Context, conn db.Conn, on *ent.Task) (bool, error) {
	if !on.SawOutsideContent {
		return false, nil
	}
	from, err := writersOf(ctx, conn, on.ChainID)
	if from == nil || err != nil {
		return false, err
	}
	read, err := from.reading(ctx, conn, on.ChainID)
	return read.foreign || read.isUnknown, err
}

// Confines matches the tasks that a member may read in a chain, or is nil if no stranger's mail has come into
// that. Whatever it reads there it could tell them. So beside the chain's own, these are the requester's other
// tickets, or outside a ticket the tasks without a customer.
func Confines(ctx context.Context, conn db.Conn, chainID string) (predicate.Task, error) {
	from, err := writersOf(ctx, conn, chainID)
	if from == nil || err != nil {
		return nil, err
	}
	if from.ticket == nil {
		return enttask.Or(enttask.ChainID(chainID), enttask.And(enttask.CustomerNameIsNil(), enttask.TypeNEQ(enttask.TypeCustomerRequest))), nil
	}
	others, err := conn.Ticket.Query().Where(entticket.BrandID(from.ticket.BrandID), entticket.Address(from.ticket.Address)).
		Order(ent.Desc(entticket.FieldID)).Limit(100).IDs(ctx)
	return enttask.Or(enttask.ChainID(chainID), enttask.IDIn(others...)), err
}
