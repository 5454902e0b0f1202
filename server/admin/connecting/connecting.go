// Package connecting makes the changes to connections that reach into members and mail.
package connecting

import (
	"context"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/org/personal"
	"tenure/server/work/integration"
)

// Dependents is what relies on a connection.
type Dependents struct {
	Members      []string
	WaitingSteps int
}

// DependentsOf names what would stop without a connection.
func DependentsOf(ctx context.Context, conn db.Conn, system *ent.Integration) (*Dependents, error) {
	dependents := &Dependents{Members: []string{}}
	err := eachMember(ctx, conn, system, func(user *ent.Member, kept []string) error {
		if len(kept) < len(user.Workspace) {
			dependents.Members = append(dependents.Members, user.Edges.Account.Name)
		}
		return nil
	})
	if err == nil {
		dependents.WaitingSteps, err = effect.Unsent(conn).Where(enteffect.SystemID(system.ID)).Count(ctx)
	}
	return dependents, err
}

// Remove removes a connection, and with it every workspace entry and rule that it gave a meaning: a
// later connection of the same name inherits nothing.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*Dependents, error) {
	system, err := integration.LockToManage(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	dependents, err := DependentsOf(ctx, tx.Conn, system)
	if err != nil {
		return nil, err
	}
	err = eachMember(ctx, tx.Conn, system, func(user *ent.Member, kept []string) error {
		if err := permit.ForgetTools(ctx, tx, who, user, system.Key+":"); err != nil || len(kept) == len(user.Workspace) {
			return err
		}
		if err := member.NarrowWorkspace(ctx, tx, who, user, kept); err != nil {
			return err
		}
		supervisorID, err := member.HumanAbove(ctx, tx.Conn, user)
		if err != nil {
			return err
		}
		notice := notify.Notice{Kind: notify.ConnectionRemoved, BrandID: system.BrandID, ActorID: who.ID, MemberID: user.ID, Detail: system.Name}
		return notify.Send(ctx, tx, notice, supervisorID)
	})
	if err != nil {
		return nil, err
	}
	catalogue, err := integration.CatalogueOf(ctx, tx.Conn, system.BrandID)
	if err == nil {
		err = personal.CloseEntries(ctx, tx, who, system.BrandID, func(entry string) bool { return catalogue.Concerns(entry, system) })
	}
	if err != nil {
		return nil, err
	}
	return dependents, integration.Remove(ctx, tx, who, system)
}

// eachMember visits a brand's serving members, each with the entries that do not concern a connection.
func eachMember(ctx context.Context, conn db.Conn, system *ent.Integration, visit func(*ent.Member, []string) error) error {
	catalogue, err := integration.CatalogueOf(ctx, conn, system.BrandID)
	if err != nil {
		return err
	}
	members, err := conn.Member.Query().Where(entmember.BrandID(system.BrandID), entmember.StandingNEQ(entmember.StandingArchived)).
		WithAccount().Order(entmember.ByID()).All(ctx)
	for _, user := range members {
		kept := slices.DeleteFunc(slices.Clone(user.Workspace), func(entry string) bool { return catalogue.Concerns(entry, system) })
		if err := visit(user, kept); err != nil {
			return err
		}
	}
	return err
}
