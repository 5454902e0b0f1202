package integration

import (
	"context"
	"errors"
	"strconv"

	"tenure/ent"
	entintegration "tenure/ent/integration"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/login"
	"tenure/server/wire/httpop"
	"tenure/server/wire/mcp"
	"tenure/server/wire/operation"
)

// UpdateInput changes a connection.
type UpdateInput struct {
	Name, BaseURL *string
	Login         *login.Input
}

// Update changes a connection. A stored login never follows it to another address.
func (s Switchboard) Update(ctx context.Context, who *actor.Actor, id string, in UpdateInput, origin string) (*ent.Integration, error) {
	draft, err := s.getToManage(ctx, who, id)
	if err != nil {
		return nil, err
	}
	stored, err := s.Vault.Open(ctx, s.Vault.DB.Read(), draft.LoginID)
	if err != nil {
		return nil, err
	}
	query := stored.Query
	var form input.Form
	input.Replace(&draft.Name, in.Name)
	form.Line("name", &draft.Name, nameLimit)
	form.OptionalLine("baseUrl", &in.BaseURL, addressLimit)
	switch {
	case draft.Command != nil:
		in.BaseURL, in.Login = nil, nil
	case in.BaseURL == nil:
	case draft.Kind == entintegration.KindMCP:
		typed, err := cutQuery("baseUrl", in.BaseURL)
		if form.Check(err); typed != "" || *in.BaseURL != *draft.BaseURL { // Nobody is shown the query, so nobody can repeat it.
			query = typed
		}
		draft.BaseURL = in.BaseURL
	default:
		cleaned, err := httpop.CleanBaseURL(*in.BaseURL)
		form.Check(refusal("baseUrl", err))
		draft.BaseURL = &cleaned
	}
	entered, err := in.Login.Login(draft.Kind == entintegration.KindMCP)
	if form.Check(err); form.Err() != nil {
		return nil, form.Err()
	}
	entered.Query = query
	if entered, err = discover(ctx, draft, entered, origin); err != nil {
		return nil, err
	}

	return db.Write(ctx, s.Vault.DB, func(tx *db.Tx) (*ent.Integration, error) {
		before, err := LockToManage(ctx, tx, who, id)
		if err != nil {
			return nil, err
		}
		others, err := systemsOf(ctx, tx.Conn, before.BrandID)
		if err == nil {
			err = checkName(others, id, draft.Name)
		}
		if err != nil {
			return nil, err
		}
		update := tx.Integration.UpdateOneID(id).SetName(draft.Name)
		if before.LoginID != draft.LoginID {
			return nil, fault.Conflict("Someone has just changed this connection. Look at it again.")
		}
		if in.BaseURL != nil && *draft.BaseURL != *before.BaseURL || query != stored.Query {
			if err := s.move(ctx, tx, before, in.Login != nil); err != nil {
				return nil, err
			}
			update.SetBaseURL(*draft.BaseURL).ClearTrouble().ClearTroubleSince()
		}
		if in.Login != nil || query != stored.Query {
			// A new row, so that a call which has read the old address cannot pick up the new secret.
			loginID, err := s.Vault.Save(ctx, tx, before.BrandID, entered)
			if err := errors.Join(err, login.Remove(ctx, tx, before.LoginID)); err != nil {
				return nil, err
			}
			update.SetLoginID(loginID).ClearTrouble().ClearTroubleSince()
		}
		after, err := update.Save(ctx)
		if err != nil {
			return nil, err
		}
		changed := fields(after)
		if in.Login != nil {
			changed["login"] = string(entered.Kind)
		}
		return after, record(ctx, tx, who, "connection.updated", after, fields(before), changed)
	})
}

func (s Switchboard) move(ctx context.Context, tx *db.Tx, system *ent.Integration, hasNewLogin bool) error {
	stored, err := s.Vault.Open(ctx, tx.Conn, system.LoginID)
	if err != nil {
		return err
	}
	if stored.Kind != login.None && !hasNewLogin {
		return fault.Invalid("login", "The address has changed. Enter the key again.")
	}
	return effect.WithdrawOfSystem(ctx, tx, system.ID, phrase.New("The connection's address has changed. Propose the step again."))
}

// Refresh reads a connection's operations again.
func (s Switchboard) Refresh(ctx context.Context, who *actor.Actor, id string, text *string) (*ent.Integration, error) {
	system, err := s.getToManage(ctx, who, id)
	if err != nil {
		return nil, err
	}
	switch system.Kind {
	case entintegration.KindManual:
		return nil, fault.Conflict("This connection's operations are defined by hand, so there is nothing to read again.")
	case entintegration.KindMCP:
		return s.refreshTools(ctx, who, system)
	}
	stored, err := s.Vault.Open(ctx, s.Vault.DB.Read(), system.LoginID)
	if err != nil {
		return nil, err
	}
	document, err := readDocument(ctx, text, withQuery(system.DocumentURL, stored))
	if err != nil {
		return nil, err
	}
	return s.store(ctx, who, id, document.Operations, document.Warnings)
}

// refreshTools reads an MCP server's tools. Without an actor, it is the system that noticed a change.
func (s Switchboard) refreshTools(ctx context.Context, who *actor.Actor, system *ent.Integration) (*ent.Integration, error) {
	var tools []operation.Definition
	result := s.reach(ctx, system, func(current login.Login) operation.Result {
		var err error
		if tools, err = mcp.List(ctx, s.mcpServer(system, current)); err != nil {
			refused := errors.Is(err, mcp.ErrUnauthorized)
			return operation.Result{Outcome: operation.Failed, Problem: err.Error(), Unauthorized: refused, Unreachable: !refused}
		}
		return operation.Result{Outcome: operation.Done}
	})
	if result.Outcome != operation.Done {
		return nil, fault.Conflict("This did not work: %s", result.Problem)
	}
	return s.store(ctx, who, system.ID, tools, nil)
}

func (s Switchboard) store(ctx context.Context, who *actor.Actor, id string, operations []operation.Definition, warnings []string) (*ent.Integration, error) {
	return db.Write(ctx, s.Vault.DB, func(tx *db.Tx) (*ent.Integration, error) {
		system, err := lockRow(ctx, tx, id)
		if err != nil {
			return nil, err
		}
		changes, err := sync(ctx, tx, system, operations)
		if err != nil {
			return nil, err
		}
		if system, err = tx.Integration.UpdateOneID(id).SetWarnings(db.Map(warnings, input.Storable)).Save(ctx); err != nil {
			return nil, err
		}
		return system, record(ctx, tx, who, "connection.refreshed", system, nil, audit.Fields{
			"added": strconv.Itoa(changes.added), "changed": strconv.Itoa(changes.changed), "removed": strconv.Itoa(changes.removed),
		})
	})
}

// AfterConsent puts the connection with this login, if there is one, to work.
func (s Switchboard) AfterConsent(ctx context.Context, who *actor.Actor, loginID string) (*ent.Integration, error) {
	system, err := db.OrNil(s.Vault.DB.Read().Integration.Query().Where(entintegration.LoginID(loginID)).Only(ctx))
	if system == nil {
		return nil, err
	}
	if system.Kind == entintegration.KindMCP {
		return s.refreshTools(ctx, who, system)
	}
	return system, s.Vault.DB.Write(ctx, func(tx *db.Tx) error { return noteTrouble(ctx, tx, system, "", false) })
}

func (s Switchboard) getToManage(ctx context.Context, who *actor.Actor, id string) (*ent.Integration, error) {
	system, err := db.Found(s.Vault.DB.Read().Integration.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return system, who.Require(system.BrandID, actor.ConnectionsManage)
}
