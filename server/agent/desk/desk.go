// Package desk is where a member works on a task: what it is told, and the tools that it has.
package desk

import (
	"context"
	"errors"
	"strings"

	"tenure/ent"
	"tenure/server/agent/planner"
	"tenure/server/agent/prompt"
	"tenure/server/agent/session"
	"tenure/server/agent/tool"
	"tenure/server/agent/toolbox"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/model"
	"tenure/server/guard/permit"
	"tenure/server/org/auth"
	"tenure/server/wire/llm"
	"tenure/server/work/recall"
	"tenure/server/work/task"
)

// Tasks is the session.Desk for tasks.
type Tasks struct {
	Gate  effect.Gate
	Index *recall.Index
}

type workplace struct {
	worker     task.Worker
	preamble   transcript.Preamble
	desk       Tasks
	seesImages bool
}

// Equip implements session.Desk.
func (d Tasks) Equip(ctx context.Context, conn db.Conn, situation *planner.Situation) (session.Workplace, error) {
	member := situation.Member
	own, err := auth.Actor(ctx, conn, member.AccountID)
	if err != nil {
		return nil, err
	}
	terms, err := permit.Load(ctx, conn, member.ID)
	if err != nil {
		return nil, err
	}
	worker := task.Worker{Actor: own, Member: member, Settings: situation.Settings, Terms: terms}
	system, err := SystemPrompt(ctx, conn, member)
	if err != nil {
		return nil, err
	}
	preamble, err := transcript.NewPreamble(system, db.Map(toolbox.OpenTo(terms), func(t toolbox.Tool) llm.Tool { return t.Tool.Tool }))
	return workplace{worker, preamble, d, input.Or(situation.Model(model.Work), ent.Model{}).SeesImages}, err
}

func (w workplace) Preamble() transcript.Preamble { return w.preamble }

func (w workplace) Sit(ctx context.Context, tx *db.Tx, work *ent.Entry, meanings session.Meanings) (session.Seat, error) {
	turn, err := task.TakeTurn(ctx, tx, w.worker, work.SubjectID, work.ID)
	return seat{turn, tx, w.desk, w.seesImages, meanings}, err
}

type seat struct {
	*task.Turn
	tx         *db.Tx
	desk       Tasks
	seesImages bool
	meanings   session.Meanings
}

func (s seat) Entry() *ent.Entry { return s.Turn.Entry }

func (s seat) IsFinal(name string) bool {
	called, _ := toolbox.Find(name)
	return called.EndsTurn || called.Propose != nil
}

// Run goes by the member's scopes of now, whatever list its conversation was opened with.
func (s seat) Run(ctx context.Context, call llm.Call, room int) (result llm.Result, effectID string, err error) {
	called, known := toolbox.Find(call.Name)
	if !known || !s.Terms.Opens(called.Scope) {
		names := db.Map(toolbox.OpenTo(s.Terms), func(t toolbox.Tool) string { return t.Name })
		return llm.Result{Text: "There is no such tool. Use one of these: " + strings.Join(names, ", "), Failed: true}, "", nil
	}
	err = s.tx.Attempt(ctx, func() error {
		if called.Propose != nil {
			effectID, err = called.Propose(ctx, s.env(room), call.Arguments)
		} else {
			result, err = called.Run(ctx, s.env(room), call.Arguments)
		}
		return err
	})
	refusal := fault.From(err)
	if _, mistaken := errors.AsType[tool.Mistake](err); mistaken || refusal != nil {
		return llm.Result{Text: prompt.Quote(err.Error()), Failed: true}, "", nil
	}
	return result, effectID, err
}

func (s seat) Follow(ctx context.Context, effectID string, overtaken bool, room int) (*llm.Result, error) {
	row, err := s.tx.Effect.Get(ctx, effectID)
	switch {
	case err != nil:
		return nil, err
	case effect.HasEnded(row):
		result, err := s.env(room).Outcome(ctx, row)
		return &result, err
	case !effect.IsSessionsToRun(row):
		return nil, effect.Park(ctx, s.tx, s.Entry(), row)
	case !overtaken:
		return nil, nil
	}
	if err := effect.WithdrawForNews(ctx, s.tx, effectID); err != nil {
		return nil, err
	}
	return s.Follow(ctx, effectID, false, room)
}

func (s seat) env(room int) toolbox.Env {
	return toolbox.Env{Turn: s.Turn, Tx: s.tx, Gate: s.desk.Gate, Index: s.desk.Index, Meanings: s.meanings, SeesImages: s.seesImages, PageSize: room}
}
