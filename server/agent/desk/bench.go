package desk

import (
	"context"
	"errors"
	"strings"

	"tenure/ent"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/brand"
	"tenure/server/wire/llm"
	"tenure/server/work/ticket"
)

// bench is the part of a session.Seat that runs tools, which is the same at every desk.
type bench struct {
	toolbox.Env
	tools toolbox.Set
}

func (b bench) Entry() *ent.Entry { return b.Env.Entry }

func (b bench) HasUsedShare(ctx context.Context) (bool, error) {
	if b.Task == nil || !audience.MayServeTicket(b.Task) {
		return false, nil
	}
	return ticket.HasUsedShare(ctx, b.Tx.Conn, b.Member, b.Task.ChainID)
}

func (b bench) IsFinal(name string) bool {
	called, _ := b.tools.Find(name)
	return called.EndsTurn || called.Propose != nil
}

// Run goes by the member's scopes of now, whatever list its conversation was opened with.
func (b bench) Run(ctx context.Context, call llm.Call, room int) (result llm.Result, effectID string, err error) {
	called, known := b.tools.Find(call.Name)
	if !known {
		names := db.Map(b.tools, func(t toolbox.Tool) string { return t.Name })
		return llm.Result{Text: "There is no such tool. Use one of these: " + strings.Join(names, ", "), Failed: true}, "", nil
	}
	if called.Delegated {
		if mistake, err := b.attempt(ctx, func() error { return b.Confide(ctx) }); mistake != "" || err != nil {
			return llm.Result{Text: prompt.Quote(mistake), Failed: true}, "", err
		}
	}
	mistake, err := b.attempt(ctx, func() (err error) {
		if called.Propose != nil {
			effectID, err = called.Propose(ctx, b.env(room), call.Arguments)
		} else {
			result, err = called.Run(ctx, b.env(room), call.Arguments)
		}
		return err
	})
	if mistake != "" {
		return llm.Result{Text: prompt.Quote(mistake), Failed: true}, "", nil
	}
	return result, effectID, err
}

// attempt undoes a change that the model can mend, and says what was wrong with it.
func (b bench) attempt(ctx context.Context, change func() error) (mistake string, err error) {
	err = b.Tx.Attempt(ctx, change)
	if _, mistaken := errors.AsType[tool.Mistake](err); mistaken || fault.From(err) != nil {
		return err.Error(), nil //nolint:nilerr // The model is told, and the work goes on.
	}
	return "", err
}

// takeAs takes prose for the call that the model should have made.
func (b bench) takeAs(ctx context.Context, remark string, call func() error) (string, error) {
	if mistake, err := b.attempt(ctx, call); mistake != "" || err != nil {
		return "", err
	}
	return remark, nil
}

func (b bench) Follow(ctx context.Context, effectID string, overtaken bool, room int) (*llm.Result, error) {
	row, err := effect.Current(ctx, b.Tx, effectID)
	switch {
	case ent.IsNotFound(err):
		return b.followConsultation(ctx, effectID)
	case err != nil:
		return nil, err
	case effect.HasEnded(row):
		result, err := b.env(room).Outcome(ctx, row)
		return &result, err
	case !effect.IsSessionsToRun(row):
		return nil, effect.Park(ctx, b.Tx, b.Entry(), row)
	case !overtaken:
		return nil, nil
	}
	if err := effect.WithdrawForNews(ctx, b.Tx, effectID); err != nil {
		return nil, err
	}
	return b.Follow(ctx, effectID, false, room)
}

func (b bench) env(room int) toolbox.Env {
	b.PageSize = room
	return b.Env
}

func (b bench) now() string {
	return brand.Local(b.Member.Edges.Brand, b.Tx.Now).Format("Monday, 2006-01-02 15:04 MST")
}
