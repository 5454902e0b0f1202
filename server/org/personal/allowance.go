package personal

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/agentallowance"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
)

const defaultBudget = 5 * money.Unit

// An allowance spends the brand's money, and hands out the logins of its connections.
var rightsToAllow = []actor.Right{actor.BrandManage, actor.ConnectionsManage}

// Allowance is what the agents of each person with a role may spend, and which operations they reach.
type Allowance struct {
	Role          *ent.Role
	MonthlyBudget money.Amount
	Workspace     []string
}

// Allowances reads those of all of a brand's roles.
func Allowances(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*Allowance, error) {
	if err := who.Require(brandID, rightsToAllow...); err != nil {
		return nil, err
	}
	roles, err := brand.Roles(ctx, conn, who, &brandID)
	if err != nil {
		return nil, err
	}
	return allowancesOf(ctx, conn, brandID, roles...)
}

// allowancesOf gives a role that has none a budget only if it can cause such cost anyway, by giving tasks.
func allowancesOf(ctx context.Context, conn db.Conn, brandID string, roles ...*ent.Role) ([]*Allowance, error) {
	rows, err := conn.AgentAllowance.Query().Where(agentallowance.BrandID(brandID)).All(ctx)
	stored := db.Index(rows, func(row *ent.AgentAllowance) string { return row.RoleID })
	return db.Map(roles, func(role *ent.Role) *Allowance {
		switch row := stored[role.ID]; {
		case row != nil:
			return &Allowance{role, row.MonthlyBudget, row.Workspace}
		case slices.Contains(role.Rights, string(actor.TeamAssign)):
			return &Allowance{Role: role, MonthlyBudget: defaultBudget}
		}
		return &Allowance{Role: role}
	}), err
}

// SetAllowance replaces a role's allowance.
func SetAllowance(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, roleID string, budget money.Amount, workspace []string) (*Allowance, error) {
	if _, err := brand.Lock(ctx, tx, who, brandID, rightsToAllow...); err != nil {
		return nil, err
	}
	position, err := brand.FindPosition(ctx, tx.Conn, brandID, roleID, nil)
	if err != nil {
		return nil, err
	}
	var form input.Form
	if member.CheckWorkspace(&form, "workspace", &workspace); form.Err() != nil {
		return nil, form.Err()
	}
	allowance := &Allowance{position.Role, budget, workspace}
	if err := allowance.save(ctx, tx, who, brandID); err != nil {
		return nil, err
	}
	return allowance, inbox.WakeWaiting(ctx, tx, entry.MemberIDHasPrefix(PositionID(brandID, "")))
}

// CloseEntries takes the entries that match out of a locked brand's allowances. It needs no right, since it opens nothing.
func CloseEntries(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, matches func(entry string) bool) error {
	rows, err := tx.AgentAllowance.Query().Where(agentallowance.BrandID(brandID)).WithRole().All(ctx)
	for _, row := range rows {
		narrowed := Allowance{row.Edges.Role, row.MonthlyBudget, slices.DeleteFunc(row.Workspace, matches)}
		if err := narrowed.save(ctx, tx, who, brandID); err != nil {
			return err
		}
	}
	return err
}

func (a Allowance) save(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	former, err := allowancesOf(ctx, tx.Conn, brandID, a.Role)
	if err != nil {
		return err
	}
	err = tx.AgentAllowance.Create().
		SetCreatedAt(tx.Now).SetBrandID(brandID).SetRoleID(a.Role.ID).SetMonthlyBudget(a.MonthlyBudget).SetWorkspace(a.Workspace).
		OnConflictColumns(agentallowance.FieldBrandID, agentallowance.FieldRoleID).UpdateMonthlyBudget().UpdateWorkspace().Exec(ctx)
	if err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: brandID, Action: "agent.allowance_changed", SubjectID: a.Role.ID, SubjectName: a.Role.Name, Before: former[0].fields(), After: a.fields(),
	})
}

func (a Allowance) fields() audit.Fields {
	return audit.Fields{"monthlyBudget": a.MonthlyBudget.String(), "workspace": strings.Join(a.Workspace, "\n")}
}
