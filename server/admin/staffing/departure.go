package staffing

import (
	"cmp"
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/account"
	entmember "tenure/ent/member"
	entroutine "tenure/ent/routine"
	enttask "tenure/ent/task"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
)

// A successor needs whichever of these the leaver has.
var rightsToTakeOver = []actor.Right{actor.TasksView, actor.TasksEdit, actor.TeamView, actor.TeamAssign, actor.ApprovalsDecide}

// Departure is what a person leaves behind in one brand.
type Departure struct {
	BrandID, BrandName       string
	Members                  []string
	Tasks, Watches, Routines int
	// Candidates can take over. The leaver's supervisor comes first, then whoever asks.
	Candidates []*ent.Account
}

// NeedsSuccessor reports whether there is anything to take over.
func (d *Departure) NeedsSuccessor() bool { return len(d.Members)+d.Tasks+d.Watches > 0 }

// Successor says who takes over in one brand.
type Successor struct{ BrandID, SuccessorID string }

// Departures reads what deactivating a person would leave behind.
func Departures(ctx context.Context, conn db.Conn, who *actor.Actor, accountID string) ([]*Departure, error) {
	leaver, err := auth.Leaver(ctx, conn, who, accountID)
	if err != nil {
		return nil, err
	}
	departures := []*Departure{}
	for _, brandID := range slices.Sorted(slices.Values(leaver.BrandIDs())) {
		departure, err := departureFrom(ctx, conn, who, leaver, brandID)
		if err != nil {
			return nil, err
		}
		departures = append(departures, departure)
	}
	return departures, nil
}

// Deactivate bars a person's sign-in, takes them out of every brand, and hands over what they had there.
func Deactivate(ctx context.Context, tx *db.Tx, who *actor.Actor, accountID string, successors []*Successor) error {
	leaver, err := auth.Deactivate(ctx, tx, who, accountID)
	if err != nil {
		return err
	}
	chosen := db.Index(successors, func(successor *Successor) string { return successor.BrandID })
	if len(chosen) < len(successors) || slices.ContainsFunc(successors, func(s *Successor) bool { return !leaver.BelongsTo(s.BrandID) }) {
		return fault.Invalid("successors", "Name at most one successor in each of this person's brands.")
	}
	for _, brandID := range slices.Sorted(slices.Values(leaver.BrandIDs())) {
		if err := leave(ctx, tx, who, leaver, brandID, chosen[brandID]); err != nil {
			return err
		}
	}
	return nil
}

func leave(ctx context.Context, tx *db.Tx, who, leaver *actor.Actor, brandID string, chosen *Successor) error {
	err := brand.Hold(ctx, tx, brandID)
	if err == nil && !who.IsOperator { // The actor may have been deactivated while this waited.
		_, err = brand.Lock(ctx, tx, who, brandID, append([]actor.Right{actor.PeopleManage}, leaver.Rights[brandID]...)...)
	}
	if err != nil {
		return err
	}
	departure, err := departureFrom(ctx, tx.Conn, who, leaver, brandID)
	if err != nil {
		return err
	}
	if last, err := brand.IsLastAdministrator(ctx, tx.Conn, brandID, leaver.ID); last || err != nil {
		return cmp.Or(err, fault.Conflict("%s is the only person with every right in %s. Make someone else an administrator there first.", leaver.Name, departure.BrandName))
	}
	heir := 0 // An administrator stays, so there is a candidate.
	if chosen != nil {
		heir = slices.IndexFunc(departure.Candidates, func(candidate *ent.Account) bool { return candidate.ID == chosen.SuccessorID })
	}
	if heir < 0 || chosen == nil && departure.NeedsSuccessor() {
		return fault.Invalid("successors", "Choose who takes over in %s: someone there who has this person's rights to tasks, the team and approvals.", departure.BrandName)
	}
	if err := brand.Suspend(ctx, tx, brandID, leaver.ID); err != nil {
		return err
	}
	return handOver(ctx, tx, who, brandID, leaver.ID, departure.Candidates[heir].ID)
}

func departureFrom(ctx context.Context, conn db.Conn, who, leaver *actor.Actor, brandID string) (*Departure, error) {
	owner, err := conn.Brand.Get(ctx, brandID)
	if err != nil {
		return nil, err
	}
	d := &Departure{BrandID: brandID, BrandName: owner.Name}
	return d, db.Steps(
		func() error {
			reports, err := conn.Member.Query().
				Where(entmember.BrandID(brandID), entmember.SupervisorID(leaver.ID), entmember.StandingNEQ(entmember.StandingArchived)).
				WithAccount().Order(entmember.ByID()).All(ctx)
			d.Members = db.Map(reports, func(report *ent.Member) string { return report.Edges.Account.Name })
			return err
		},
		func() (err error) {
			d.Tasks, err = conn.Task.Query().
				Where(enttask.BrandID(brandID), enttask.AssigneeID(leaver.ID), enttask.StatusNotIn(enttask.StatusDone, enttask.StatusCancelled)).Count(ctx)
			return err
		},
		func() (err error) {
			d.Watches, err = conn.Watch.Query().Where(entwatch.BrandID(brandID), entwatch.OwnerID(leaver.ID)).Count(ctx)
			return err
		},
		func() (err error) {
			d.Routines, err = conn.Routine.Query().Where(entroutine.BrandID(brandID), entroutine.OwnerID(leaver.ID), entroutine.Enabled(true)).Count(ctx)
			return err
		},
		func() (err error) {
			d.Candidates, err = candidates(ctx, conn, who, leaver, brandID)
			return err
		},
	)
}

func candidates(ctx context.Context, conn db.Conn, who, leaver *actor.Actor, brandID string) ([]*ent.Account, error) {
	needed := slices.DeleteFunc(slices.Clone(rightsToTakeOver), func(right actor.Right) bool { return !leaver.Holds(brandID, right) })
	able, err := brand.Holders(ctx, conn, brandID, needed...)
	if err != nil {
		return nil, err
	}
	held, err := brand.MembershipOf(ctx, conn, brandID, leaver.ID)
	if err != nil {
		return nil, err
	}
	people, err := conn.Account.Query().Where(account.IDIn(able...), account.IDNEQ(leaver.ID)).Order(account.ByName(), account.ByID()).All(ctx)
	preferred := []string{who.ID, input.Or(input.Or(held, ent.Membership{}).SupervisorID, "")}
	slices.SortStableFunc(people, func(a, b *ent.Account) int { return slices.Index(preferred, b.ID) - slices.Index(preferred, a.ID) })
	return people, err
}
