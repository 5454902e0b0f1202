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
	"tenure/server/base/lang"
	"tenure/server/guard/model"
	"tenure/server/org/auth"
	"tenure/server/wire/llm"
	"tenure/server/work/task"
)

var languageNames = map[lang.Language]string{lang.English: "English", lang.German: "German"}

// Tasks is the session.Desk for tasks.
type Tasks struct{}

type workplace struct {
	worker     task.Worker
	preamble   transcript.Preamble
	seesImages bool
}

// Equip implements session.Desk.
func (Tasks) Equip(ctx context.Context, conn db.Conn, situation *planner.Situation) (session.Workplace, error) {
	member := situation.Member
	actors, err := auth.Actors(ctx, conn, member.AccountID, member.SupervisorID)
	if err != nil {
		return nil, err
	}
	worker := task.Worker{Actor: actors[member.AccountID], Member: member, Settings: situation.Settings}
	system := prompt.System(prompt.Standing{
		Name: worker.Actor.Name, Company: member.Edges.Brand.Name, Supervisor: actors[member.SupervisorID].Name,
		Language: languageNames[worker.Language()], Responsibilities: member.Responsibilities, Skills: member.Skills,
		JobTitle: input.Or(member.JobTitle, ""), JobDescription: input.Or(member.JobDescription, ""), Tone: input.Or(member.Tone, ""),
	})
	preamble, err := transcript.NewPreamble(system, db.Map(toolbox.All, func(t toolbox.Tool) llm.Tool { return t.Tool }))
	return workplace{worker, preamble, input.Or(situation.Model(model.Work), ent.Model{}).SeesImages}, err
}

func (w workplace) Preamble() transcript.Preamble { return w.preamble }

func (w workplace) Sit(ctx context.Context, tx *db.Tx, work *ent.Entry) (session.Seat, error) {
	turn, err := task.TakeTurn(ctx, tx, w.worker, work.SubjectID, work.ID)
	return seat{turn, tx, w.seesImages}, err
}

type seat struct {
	*task.Turn
	tx         *db.Tx
	seesImages bool
}

func (s seat) Entry() *ent.Entry { return s.Turn.Entry }

func (s seat) EndsTurn(name string) bool {
	called, _ := toolbox.Find(name)
	return called.EndsTurn
}

func (s seat) Run(ctx context.Context, call llm.Call, room int) (result llm.Result, err error) {
	called, known := toolbox.Find(call.Name)
	if !known {
		names := db.Map(toolbox.All, func(t toolbox.Tool) string { return t.Name })
		return llm.Result{Text: "There is no such tool. Use one of these: " + strings.Join(names, ", "), Failed: true}, nil
	}
	err = s.tx.Attempt(ctx, func() error {
		result, err = called.Run(ctx, s.env(room), call.Arguments)
		return err
	})
	refusal := fault.From(err)
	if _, mistaken := errors.AsType[tool.Mistake](err); mistaken || refusal != nil {
		return llm.Result{Text: err.Error(), Failed: true}, nil
	}
	return result, err
}

func (s seat) env(room int) toolbox.Env {
	return toolbox.Env{Turn: s.Turn, Tx: s.tx, SeesImages: s.seesImages, PageSize: room}
}
