package member

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/account"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/brand"
)

// HumanAbove is the person at the end of a member's chain of supervisors.
func HumanAbove(ctx context.Context, conn db.Conn, member *ent.Member) (string, error) {
	above, err := chain(ctx, conn, member.SupervisorID)
	if err != nil {
		return "", err
	}
	return above[len(above)-1], nil
}

// ReplaceSupervisor gives the members who report to someone who leaves to a successor.
func ReplaceSupervisor(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, leaverID, successorID string) error {
	reports, err := tx.Member.Query().
		Where(entmember.BrandID(brandID), entmember.SupervisorID(leaverID), entmember.StandingNEQ(entmember.StandingArchived)).
		WithAccount().WithSupervisor().All(ctx)
	if err != nil || len(reports) == 0 {
		return err
	}
	successor, err := tx.Account.Get(ctx, successorID)
	if err != nil {
		return err
	}
	for _, report := range reports {
		if err := tx.Member.UpdateOneID(report.ID).SetSupervisorID(successorID).Exec(ctx); err != nil {
			return err
		}
		err := audit.Record(ctx, tx, who, audit.Event{
			BrandID: brandID, Action: "member.updated", SubjectID: report.ID, SubjectName: report.Edges.Account.Name,
			Before: audit.Fields{"supervisor": report.Edges.Supervisor.Name}, After: audit.Fields{"supervisor": successor.Name},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// checkSupervisor keeps every chain ending at a person. The brand's lock makes it safe from races.
func checkSupervisor(ctx context.Context, conn db.Conn, member *ent.Member) error {
	serves, err := conn.Account.Query().Where(account.ID(member.SupervisorID), brand.Serving(member.BrandID)).Exist(ctx)
	if err != nil {
		return err
	}
	if !serves {
		return fault.Invalid("supervisorId", "Choose a person or an AI team member of this brand.")
	}
	above, err := chain(ctx, conn, member.SupervisorID)
	if slices.Contains(above, member.AccountID) {
		return fault.Invalid("supervisorId", "The AI team member would end up reporting to itself. Choose someone whose chain ends at a person.")
	}
	return err
}

// chain lists an account and those above it, up to the first person.
func chain(ctx context.Context, conn db.Conn, accountID string) ([]string, error) {
	above := []string{accountID}
	for {
		next, err := Behind(ctx, conn, above[len(above)-1])
		if next == nil || slices.Contains(above, next.SupervisorID) {
			return above, err
		}
		above = append(above, next.SupervisorID)
	}
}
