package planner

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/ent/outboxjob"
	"tenure/server/base/db"
	"tenure/server/org/inbox"
	"tenure/server/org/personal"
)

// Workers reads members, and the positions of people's agents, each with its account and brand.
func Workers(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Member, error) {
	found, err := conn.Member.Query().Where(entmember.IDIn(ids...)).WithAccount().WithBrand().All(ctx)
	for _, id := range ids {
		if err == nil && personal.IsPosition(id) {
			var position *ent.Member
			position, err = personal.Position(ctx, conn, id)
			found = append(found, position)
		}
	}
	return found, err
}

// WhyRun is Why for the run of a person's agent.
func WhyRun(ctx context.Context, conn db.Conn, run *ent.Entry) (*inbox.Reason, error) {
	if !inbox.IsOpen(run) {
		return inbox.CauseOf(run).Reason(), nil
	}
	situations, err := Situations(ctx, conn, run.MemberID)
	if err != nil {
		return nil, err
	}
	var queue Queue
	if queue.Working, err = conn.Entry.Query().Where(entry.MemberID(run.MemberID), entry.StateEQ(entry.StateWorking)).Count(ctx); err != nil {
		return nil, err
	}
	queue.unattended, err = conn.OutboxJob.Query().Where(outboxjob.SubjectID(run.MemberID), outboxjob.CreatedAtLT(conn.Now.Add(-unattendedAfter))).Exist(ctx)
	return Why(run, situations[run.MemberID], queue), err
}
