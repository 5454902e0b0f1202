package integration

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entintegration "tenure/ent/integration"
	entoperation "tenure/ent/operation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/guard/permit"
	"tenure/server/org/login"
	"tenure/server/org/notify"
	"tenure/server/org/trouble"
	"tenure/server/wire/httpop"
	"tenure/server/wire/mcp"
	"tenure/server/wire/operation"
	"tenure/server/work/integration/shield"
)

const (
	maxSeenFields = 500
	trialLength   = 20_000
)

// call makes one call. What comes back is already as a member may see it, so nothing else is ever stored.
func (s Switchboard) call(
	ctx context.Context, system *ent.Integration, row *ent.Operation, arguments operation.Arguments, idempotencyKey string, policy shield.Policy,
) operation.Result {
	definition, changed := Definition(row), false
	if row.Class == string(permit.Read) {
		idempotencyKey = ""
	}
	result := s.reach(ctx, system, func(current login.Login) (result operation.Result) {
		if system.Kind == entintegration.KindMCP {
			result, changed = mcp.Call(ctx, s.mcpServer(system, current), definition, arguments)
			return result
		}
		target := httpop.Target{BaseURL: *system.BaseURL, Credential: current.Credential(), Timeout: s.Timeout}
		return httpop.Call(ctx, target, definition, arguments, idempotencyKey)
	})
	if changed {
		// If this fails too, the next call notices the change again.
		_, _ = s.refreshTools(ctx, nil, system)
	}
	shown, seen := policy.Apply(result.Body, result.Cut)
	if result.Cut && shown == result.Body {
		result.Problem += " The answer was too long, and this is only its beginning. Ask for less."
	}
	if result.RetryAfter > 0 {
		result.Problem += fmt.Sprintf(" It asks for a pause of %s.", result.RetryAfter.Round(time.Second))
	}
	result.Body, result.Problem = shown, strings.TrimSpace(result.Problem)
	if result.Outcome == operation.Done {
		s.noteFields(ctx, row, definition, seen)
	}
	return result
}

// reach runs a request with the connection's login, and keeps the connection's trouble up to date.
func (s Switchboard) reach(ctx context.Context, system *ent.Integration, request func(login.Login) operation.Result) operation.Result {
	result := s.Vault.With(ctx, system.LoginID, func(current login.Login) operation.Result {
		if _, known := s.Commands[input.Or(system.Command, "")]; system.Command != nil && !known {
			return operation.Result{Outcome: operation.Failed, Problem: errUnknownCommand.Error(), Unreachable: true}
		}
		return request(current)
	})
	broken := (result.Unauthorized || result.Unreachable) && ctx.Err() == nil
	if broken || result.Outcome == operation.Done && system.Trouble != "" {
		lasting := context.WithoutCancel(ctx)
		// The result matters more than this note, which the next call would make again.
		_ = s.Vault.DB.Write(lasting, func(tx *db.Tx) error { return noteTrouble(lasting, tx, system, result.Problem, broken) })
	}
	return result
}

// noteTrouble tells those who can mend a connection, once for each spell of trouble.
func noteTrouble(ctx context.Context, tx *db.Tx, system *ent.Integration, problem string, broken bool) error {
	live.Touch(tx, system.BrandID)
	// A call that began before the login was replaced says nothing about the new one.
	update := tx.Integration.Update().Where(entintegration.ID(system.ID), entintegration.LoginID(system.LoginID))
	if !broken {
		return update.ClearTrouble().ClearTroubleSince().Exec(ctx)
	}
	notice := notify.Notice{Kind: notify.ConnectionBroken, BrandID: system.BrandID, Detail: system.Name}
	return trouble.Begin(ctx, tx, update.Where(entintegration.TroubleSinceIsNil()), problem, notice, nil)
}

// noteFields keeps the paths that an answer had and its definition lacks, for a manager to confirm or hide.
func (s Switchboard) noteFields(ctx context.Context, row *ent.Operation, definition operation.Definition, seen []string) {
	unknown := slices.DeleteFunc(seen, func(path string) bool {
		return slices.Contains(definition.ResultFields, path) || slices.Contains(row.SeenFields, path)
	})
	if all := slices.Concat(row.SeenFields, db.Map(unknown, input.Storable)); len(unknown) > 0 && len(row.SeenFields) < maxSeenFields {
		// A miss costs nothing: the next answer has them too.
		_ = s.Vault.DB.Read().Operation.Update().Where(entoperation.ID(row.ID)).SetSeenFields(all[:min(len(all), maxSeenFields)]).Exec(ctx)
	}
}

func (s Switchboard) mcpServer(system *ent.Integration, current login.Login) mcp.Server {
	if system.Command == nil {
		credential := current.Credential()
		credential.Secrets = append(credential.Secrets, keysIn(current.Query)...)
		return mcp.Server{URL: *withQuery(system.BaseURL, current), Credential: credential, Timeout: s.Timeout}
	}
	command := s.Commands[*system.Command]
	server := mcp.Server{Command: append([]string{command.Command}, command.Args...), Timeout: s.Timeout}
	for _, name := range slices.Sorted(maps.Keys(command.Env)) {
		server.Env = append(server.Env, name+"="+command.Env[name])
	}
	return server
}

// Trial is how a person's own call went.
type Trial struct {
	Done    bool
	Problem *string
	Answer  string
}

// Try calls an operation for the actor, who answers for it: no gate stands in between.
func (s Switchboard) Try(ctx context.Context, who *actor.Actor, id string, arguments operation.Arguments) (*Trial, error) {
	conn := s.Vault.DB.Read()
	row, err := GetOperation(ctx, conn, who, id)
	if err != nil {
		return nil, err
	}
	system := row.Edges.Integration
	if err := who.Require(system.BrandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	if arguments, err = (Catalogue{}).check(row, arguments); err != nil {
		return nil, err
	}
	policy, err := policyFor(ctx, conn, system, row, nil)
	if err != nil {
		return nil, err
	}
	err = s.Vault.DB.Write(ctx, func(tx *db.Tx) error {
		return record(ctx, tx, who, "connection.operation_tried", system, nil, audit.Fields{"operation": row.Name})
	})
	if err != nil {
		return nil, err
	}
	result := s.call(ctx, system, row, arguments, ulid.Make().String(), policy)
	return &Trial{result.Outcome == operation.Done, input.OrNull(result.Problem), input.Clip(result.Body, trialLength)}, nil
}
