// Package integration connects a company's own systems, and lets members call their operations.
package integration

import (
	"context"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	entintegration "tenure/ent/integration"
	entoperation "tenure/ent/operation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/org/login"
)

// Switchboard reaches connected systems.
type Switchboard struct {
	Vault login.Vault
	// Commands are the MCP servers that the operator allows to be started, by name.
	Commands map[string]Command
	// Timeout covers one call. Zero means 30 seconds for HTTP, and a minute for MCP.
	Timeout time.Duration
}

// Command starts an MCP server on stdio.
type Command struct {
	Command string            `json:"command"`
	Args    []string          `json:"args"`
	Env     map[string]string `json:"env"`
}

// mayRead lets in those who set connections up, and those who classify them.
func mayRead(who *actor.Actor, brandID string) error {
	if who.Holds(brandID, actor.TeamManage) {
		return nil
	}
	return who.Require(brandID, actor.ConnectionsManage)
}

// List reads a brand's connections, oldest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Integration, error) {
	if err := mayRead(who, brandID); err != nil {
		return nil, err
	}
	return systemsOf(ctx, conn, brandID)
}

// Get reads one connection.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Integration, error) {
	found, err := db.Found(conn.Integration.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return found, mayRead(who, found.BrandID)
}

// SetModules says what a connection provides.
func SetModules(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, modules []Module) (*ent.Integration, error) {
	before, err := lock(ctx, tx, who, id, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	after, err := tx.Integration.UpdateOneID(id).SetModules(spell(modules)).Save(ctx)
	if err != nil {
		return nil, err
	}
	return after, record(ctx, tx, who, "connection.updated", after, fields(before), fields(after))
}

// Remove deletes a connection with its operations and login, and withdraws what waits for it. The
// caller takes it out of members' workspaces and rules.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, removed *ent.Integration) error {
	if err := effect.WithdrawOfSystem(ctx, tx, removed.ID, phrase.New("The connection was removed.")); err != nil {
		return err
	}
	if _, err := tx.Operation.Delete().Where(entoperation.IntegrationID(removed.ID)).Exec(ctx); err != nil {
		return err
	}
	if err := tx.Integration.DeleteOneID(removed.ID).Exec(ctx); err != nil {
		return err
	}
	if err := login.Remove(ctx, tx, removed.LoginID); err != nil {
		return err
	}
	return record(ctx, tx, who, "connection.removed", removed, fields(removed), nil)
}

// LockToManage reads a connection that the actor may change, under its brand's lock.
func LockToManage(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Integration, error) {
	return lock(ctx, tx, who, id, actor.ConnectionsManage)
}

func lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, right actor.Right) (*ent.Integration, error) {
	found, err := db.Found(tx.Integration.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	if _, err := brand.Lock(ctx, tx, who, found.BrandID, right); err != nil {
		return nil, err
	}
	return lockRow(ctx, tx, id)
}

func lockRow(ctx context.Context, tx *db.Tx, id string) (*ent.Integration, error) {
	return db.Found(tx.Integration.Query().Where(entintegration.ID(id)).ForUpdate(db.NoKey).Only(ctx))
}

func systemsOf(ctx context.Context, conn db.Conn, brandID string) ([]*ent.Integration, error) {
	return conn.Integration.Query().Where(entintegration.BrandID(brandID)).Order(entintegration.ByID()).All(ctx)
}

func spell(modules []Module) []string {
	return slices.Compact(slices.Sorted(slices.Values(db.Map(modules, func(module Module) string { return string(module) }))))
}

func record(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, system *ent.Integration, before, after audit.Fields) error {
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: system.BrandID, Action: action, SubjectID: system.ID, SubjectName: system.Name, Before: before, After: after,
	})
}

func fields(system *ent.Integration) audit.Fields {
	address, _, _ := strings.Cut(audit.Show(system.BaseURL), "?") // A stored address can still have a key in its query.
	return audit.Fields{
		"name": system.Name, "baseUrl": address, "command": audit.Show(system.Command), "modules": strings.Join(system.Modules, ", "),
	}
}

// refusal puts a client's English account of a problem on a field.
func refusal(field string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Invalid(field, "This did not work: %s", input.Clip(input.OneLine(err.Error()), 500))
}
