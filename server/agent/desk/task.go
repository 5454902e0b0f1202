package desk

import (
	"context"

	"tenure/ent"
	"tenure/ent/ticket"
	"tenure/server/agent/planner"
	"tenure/server/agent/session"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/org/inbox"
	"tenure/server/work/task"
)

type tasks struct{ Office }

func (d tasks) Equip(ctx context.Context, conn db.Conn, situation *planner.Situation, work *ent.Entry) (session.Workplace, error) {
	tools, err := toolsFor(ctx, conn, work)
	if err != nil {
		return nil, err
	}
	w, err := d.equip(ctx, conn, situation, work.SubjectKind, tools, nil)
	if err != nil {
		return nil, err
	}
	var seen task.Seen
	w.sit = func(ctx context.Context, at bench, work *ent.Entry) (session.Seat, error) {
		if err := at.takeTurn(ctx, &seen, work); err != nil || !task.IsConfided(at.Task) {
			return taskSeat{bench: at}, err
		}
		granted, err := toolbox.Grant(ctx, at.Tx.Conn, at.Entry())
		return taskSeat{at, granted == nil || granted.PersonID != *at.Task.ConfidantID}, err
	}
	return w, nil
}

func toolsFor(ctx context.Context, conn db.Conn, work *ent.Entry) (toolbox.Set, error) {
	switch forTicket, err := conn.Ticket.Query().Where(ticket.ID(*work.ChainID)).Exist(ctx); {
	case forTicket && work.SubjectID == *work.ChainID:
		return toolbox.ForTickets, nil
	case forTicket || err != nil:
		return toolbox.ForTicketParts, err
	}
	if granted, err := toolbox.Grant(ctx, conn, work); granted == nil {
		return toolbox.ForTasks, err
	}
	return toolbox.ForAssistants(), nil
}

func (b *bench) takeTurn(ctx context.Context, seen *task.Seen, work *ent.Entry) (err error) {
	if b.Turn, err = task.TakeTurn(ctx, b.Tx, b.Worker, seen, work.SubjectID, work.ID); err == nil {
		b.Task, b.Env.Entry = b.Turn.Task, b.Turn.Entry
	}
	return err
}

type taskSeat struct {
	bench

	// barred is set in a confided task once the access has ended, so that no model reads it again.
	barred bool
}

func (s taskSeat) Permitted() bool { return s.Turn.Permitted() && !s.barred }

func (s taskSeat) Fail(ctx context.Context, cause inbox.Cause) error {
	if s.barred {
		cause = inbox.Cause{Code: inbox.AccessEnded}
	}
	return s.Turn.Fail(ctx, cause)
}

func (s taskSeat) TellOfOutage(ctx context.Context) error { return s.Turn.TellOfOutage(ctx) }

func (s taskSeat) Brake(ctx context.Context, spent money.Amount) error {
	return s.Turn.Brake(ctx, spent)
}

// TakeProse lets a member that has given out parts, and has nothing more to do, wait for them.
func (s taskSeat) TakeProse(ctx context.Context, _ string) (string, error) {
	if waits, err := s.Turn.AwaitParts(ctx); !waits {
		return "", err
	}
	return "Waiting for the subtasks.", nil
}
