// Package effect is the one gate through which a member reaches beyond its task.
//
// An effect is a row before anything is sent. It is ruled on when it is proposed, again when it is
// approved, and again when it is about to leave, unless it is a read that leaves right away. It leaves
// once: SENDING is committed first, and a sender that goes silent makes the outcome unknown, for a person
// to settle.
//
//	WAITING → READY → SENDING → DONE, FAILED or UNKNOWN
//	   ↘        ↘ NOT_RUN
//
// Whoever changes an effect holds its entry's lock, then its own.
package effect

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"strings"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/money"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/personal"
	"tenure/server/wire/operation"
)

// The executors' names, which are stored with effects.
const (
	ByMail       = "mail"
	ByOperation  = "operation"
	ByCalendar   = "calendar"
	ByWeb        = "web"
	ByReply      = "reply"
	BySteering   = "steering"
	ByProxy      = "proxy"
	ByPassing    = "passing"
	ByPlanning   = "planning"
	ByTasks      = "tasks"
	ByChat       = "chat"
	byCompleting = "completion"
)

// Gate rules on effects, and has their executors carry them out.
type Gate struct {
	DB        *db.DB
	Executors map[string]Executor
	// Cautions gives the reasons to ask that lie in a task's circumstances, for a step beyond Internal.
	Cautions func(ctx context.Context, conn db.Conn, on *ent.Task, executor string, plan *Plan) ([]permit.Ask, error)
}

// Executor carries out one kind of effect.
type Executor interface {
	// Plan checks a call against the member's rights and workspace, and says what it would do. It makes
	// no network call. A fault is a refusal that the model, or a person who edits, is told.
	Plan(ctx context.Context, conn db.Conn, by Doer, tool string, arguments operation.Arguments) (*Plan, error)
}

// Locker is an Executor whose changes need a lock that has to be taken before that of the effect's entry.
type Locker interface {
	Lock(ctx context.Context, tx *db.Tx, row *ent.Effect) error
}

// Doer is a member at work on a task, as of now.
type Doer struct {
	Actor *actor.Actor
	// Member comes with its brand.
	Member   *ent.Member
	Task     *ent.Task
	Settings setting.Settings
	Terms    permit.Terms
	// Mandate is set where a person's agent acts instead. Member is then the position of that person's agents.
	Mandate *personal.Mandate
}

// Plan is a call that has been checked, and not yet allowed.
type Plan struct {
	Tool, SystemID, Title, Summary string

	Type       permit.Type
	Classified bool
	// Asks are reasons to ask that no permission lifts.
	Asks []permit.Ask
	// Arguments are exactly what will be sent. Planning them again gives the same.
	Arguments  operation.Arguments
	Recipients []string
	// Known are those whom the step answers, and who are therefore no new recipients.
	Known []string
	// Files go out with the call.
	Files []*ent.File
	// HasAmount says that the tool names an amount. Amount is nil if that cannot be read.
	HasAmount bool
	Amount    *money.Amount
	Currency  string
	// Fingerprint covers whatever besides the arguments decides what the call does.
	Fingerprint string
	// Send makes the call once. Only the gate calls it, outside any transaction.
	Send func(context.Context, *ent.Effect) operation.Result
	// Apply takes its place for a change within Tenure. What it gives is kept as the effect's result.
	Apply func(context.Context, *db.Tx, *ent.Effect) (string, error)
	// TryFirst has a member's change applied and undone before a person is asked. It may lock no chain but its task's.
	TryFirst bool
}

// Fingerprint hashes values that JSON can hold.
func Fingerprint(parts ...any) string {
	encoded, err := json.Marshal(parts)
	if err != nil {
		panic(err)
	}
	return hex.EncodeToString(secret.Hash(string(encoded))[:16])
}

// Arguments reads an effect's stored arguments.
func Arguments(stored string) (arguments operation.Arguments) {
	decoder := json.NewDecoder(strings.NewReader(stored))
	decoder.UseNumber()
	_ = decoder.Decode(&arguments) // The gate wrote them.
	return arguments
}

// doerOf reads who would carry an effect out.
func doerOf(ctx context.Context, conn db.Conn, row *ent.Effect) (by Doer, err error) {
	if isAction(row) {
		run, err := conn.Entry.Get(ctx, row.EntryID)
		if err != nil {
			return by, err
		}
		return agentDoer(ctx, conn, run)
	}
	if by.Member, err = conn.Member.Query().Where(entmember.ID(row.MemberID)).WithBrand().Only(ctx); err != nil {
		return by, err
	}
	if by.Actor, err = auth.Actor(ctx, conn, by.Member.AccountID); err != nil {
		return by, err
	}
	if by.Task, err = conn.Task.Get(ctx, row.TaskID); err != nil {
		return by, err
	}
	if by.Terms, err = permit.Load(ctx, conn, row.MemberID); err != nil {
		return by, err
	}
	by.Settings, err = setting.Load(ctx, conn)
	return by, err
}

// Halted reports whether a pause or a switch holds a member's effects back.
func Halted(member *ent.Member, settings setting.Settings) bool {
	return member.Standing != entmember.StandingActive || !settings.AIEnabled || !settings.TeamEnabled
}

// replan plans a stored effect again, and refuses it if it would no longer do what it did then.
func (g Gate) replan(ctx context.Context, conn db.Conn, by Doer, row *ent.Effect) (*Plan, error) {
	if !isAction(row) && (!audience.CanSee(by.Actor, by.Task) || !by.Actor.Holds(row.BrandID, actor.TasksEdit)) {
		return nil, fault.Conflict("%s may no longer work on this task.", by.Actor.Name)
	}
	plan, err := g.plan(ctx, conn, by, row.Executor, row.Tool, Arguments(row.Arguments))
	if err == nil && plan.Fingerprint != row.Fingerprint {
		err = errToolChanged
	}
	return plan, err
}

var (
	errToolChanged = fault.Conflict("The tool has changed since this step was proposed, so it needs a fresh review.")
	errNever       = fault.Forbidden("This is never allowed for this AI team member. Only a manager can change that.")
)
