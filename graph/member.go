package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/agent/planner"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/guard/budget"
	"tenure/server/guard/model"
	"tenure/server/org/hours"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
)

func (query) Member(ctx context.Context, id string) (*ent.Member, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Member, error) { return member.Get(ctx, conn, who, id) })
}

func (query) Members(ctx context.Context, brandID string, includeArchived *bool, first *int, after *string) (*view.MemberConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.MemberConnection, error) {
		list, err := member.List(ctx, conn, who, brandID, input.Or(includeArchived, false), db.Page{First: first, After: after})
		return &view.MemberConnection{List: list}, err
	})
}

func (mutation) UpdateMember(ctx context.Context, id string, in member.Input) (*ent.Member, error) {
	if err := preparePicture(ctx, &in); err != nil {
		return nil, err
	}
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return staffing.UpdateMember(ctx, tx, who, id, in)
	})
}

func preparePicture(ctx context.Context, in *member.Input) error {
	who, err := viewer(ctx)
	if err != nil {
		return err
	}
	return in.PreparePicture(ctx, scopeOf(ctx).db.Read(), who)
}

func (mutation) CopyMember(ctx context.Context, id, name string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return staffing.Copy(ctx, tx, who, id, name) })
}

func (mutation) PauseMember(ctx context.Context, id string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return member.Pause(ctx, tx, who, id) })
}

func (mutation) ResumeMember(ctx context.Context, id string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return staffing.Resume(ctx, tx, who, id) })
}

func (mutation) ArchiveMember(ctx context.Context, id string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return staffing.Archive(ctx, tx, who, id) })
}

type memberResolver struct{}

func (memberResolver) Account(ctx context.Context, m *ent.Member) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, m.AccountID)
}

func (memberResolver) Supervisor(ctx context.Context, m *ent.Member) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, m.SupervisorID)
}

func (memberResolver) Brand(ctx context.Context, m *ent.Member) (*ent.Brand, error) {
	return load(ctx).brand.Load(ctx, m.BrandID)
}

func (memberResolver) Team(ctx context.Context, m *ent.Member) (*ent.Team, error) {
	return via(ctx, load(ctx).positionOfMember, m.AccountID, func(held *ent.Membership) *ent.Team { return held.Edges.Team })
}

func (memberResolver) Role(ctx context.Context, m *ent.Member) (*ent.Role, error) {
	return via(ctx, load(ctx).positionOfMember, m.AccountID, func(held *ent.Membership) *ent.Role { return held.Edges.Role })
}

func (memberResolver) Rights(ctx context.Context, m *ent.Member) ([]actor.Right, error) {
	return via(ctx, load(ctx).positionOfMember, m.AccountID, func(held *ent.Membership) []actor.Right {
		return actor.Granted(held.Edges.Role.Rights, true)
	})
}

func (memberResolver) Status(ctx context.Context, m *ent.Member) (planner.Status, error) {
	return via(ctx, load(ctx).situation, m.ID, (*planner.Situation).Status)
}

func (memberResolver) Hold(ctx context.Context, m *ent.Member) (*inbox.Reason, error) {
	return via(ctx, load(ctx).situation, m.ID, (*planner.Situation).Hold)
}

func (memberResolver) Model(ctx context.Context, m *ent.Member) (*ent.Model, error) {
	if m.ModelID == nil {
		return nil, nil
	}
	return via(ctx, load(ctx).situation, m.ID, func(s *planner.Situation) *ent.Model { return s.Model(model.Work) })
}

func (memberResolver) CostThisMonth(ctx context.Context, m *ent.Member) (money.Amount, error) {
	return via(ctx, load(ctx).situation, m.ID, func(s *planner.Situation) money.Amount { return s.Purse.Own.Spent })
}

func (memberResolver) CostToday(ctx context.Context, m *ent.Member) (money.Amount, error) {
	return via(ctx, load(ctx).situation, m.ID, func(s *planner.Situation) money.Amount { return s.Purse.Own.DaySpent })
}

func (memberResolver) Budget(ctx context.Context, m *ent.Member) (*budget.Usage, error) {
	return via(ctx, load(ctx).situation, m.ID, func(s *planner.Situation) *budget.Usage { return new(s.Purse.Month(s.Now)) })
}

func (memberResolver) QueueLength(ctx context.Context, m *ent.Member) (int, error) {
	return via(ctx, load(ctx).queue, m.ID, func(queue planner.Queue) int { return queue.Open })
}

func (memberResolver) DoneThisMonth(ctx context.Context, m *ent.Member) (int, error) {
	return load(ctx).doneThisMonth.Load(ctx, m.ID)
}

func (memberResolver) Checklist(ctx context.Context, m *ent.Member) ([]*staffing.ChecklistItem, error) {
	queue, err := load(ctx).queue.Load(ctx, m.ID)
	if err != nil {
		return nil, err
	}
	return via(ctx, load(ctx).situation, m.ID, func(s *planner.Situation) []*staffing.ChecklistItem { return staffing.Checklist(s, queue) })
}

type workingHoursResolver struct{}

func (workingHoursResolver) From(_ context.Context, schedule *hours.Schedule) (string, error) {
	return hours.FormatClock(schedule.From), nil
}

func (workingHoursResolver) To(_ context.Context, schedule *hours.Schedule) (string, error) {
	return hours.FormatClock(schedule.To), nil
}
