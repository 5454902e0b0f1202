// Package desk is where a member works: what it is told, and the tools that it has. There is one for
// tasks, one for conversations, one for a colleague's quick questions, and one for people's own agents.
package desk

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/agent/planner"
	"tenure/server/agent/session"
	"tenure/server/agent/toolbox"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/guard/effect"
	"tenure/server/guard/model"
	"tenure/server/guard/permit"
	"tenure/server/org/auth"
	"tenure/server/work/recall"
	"tenure/server/work/task"
)

// Office is what all desks share.
type Office struct {
	Gate  effect.Gate
	Index *recall.Index
}

// Desks has the desk for each kind of subject.
func (o Office) Desks() map[entry.SubjectKind]session.Desk {
	return map[entry.SubjectKind]session.Desk{
		entry.SubjectKindTask: tasks{o}, entry.SubjectKindConversation: conversations{o}, entry.SubjectKindConsultation: consultations{o},
		entry.SubjectKindFinding: conversations{o}, entry.SubjectKindAgentChat: agents{o},
	}
}

// workplace is a desk as one member has it.
type workplace struct {
	preamble transcript.Preamble
	tools    toolbox.Set
	env      toolbox.Env
	sit      func(ctx context.Context, at bench, work *ent.Entry) (session.Seat, error)
}

func workerOf(ctx context.Context, conn db.Conn, member *ent.Member, settings setting.Settings) (worker task.Worker, err error) {
	worker = task.Worker{Member: member, Settings: settings}
	if worker.Actor, err = auth.Actor(ctx, conn, member.AccountID); err != nil {
		return worker, err
	}
	worker.Terms, err = permit.Load(ctx, conn, member.ID)
	return worker, err
}

// equip prepares a kind of work. With a peer, that one does the thinking, with the tools that both have.
func (o Office) equip(ctx context.Context, conn db.Conn, situation *planner.Situation, kind entry.SubjectKind, tools toolbox.Set, peer *task.Worker) (*workplace, error) {
	worker, err := workerOf(ctx, conn, situation.Member, situation.Settings)
	if err != nil {
		return nil, err
	}
	head := input.Or(peer, worker)
	system, err := systemPrompt(ctx, conn, head.Member, kind)
	if err != nil {
		return nil, err
	}
	w := &workplace{tools: tools.OpenTo(worker, head), env: toolbox.Env{
		Worker: worker, Peer: peer, Gate: o.Gate, Index: o.Index, SeesImages: input.Or(situation.Model(model.Work), ent.Model{}).SeesImages,
	}}
	if situation.RunsOutside() {
		w.tools, w.env.SeesImages = w.tools.ForRuntimes(), true
	}
	w.preamble, err = transcript.NewPreamble(system, w.tools.Described())
	return w, err
}

func (w *workplace) Preamble() transcript.Preamble { return w.preamble }

func (w *workplace) Sit(ctx context.Context, tx *db.Tx, work *ent.Entry, meanings session.Meanings) (session.Seat, error) {
	at := bench{w.env, w.tools}
	at.Tx, at.Meanings = tx, meanings
	return w.sit(ctx, at, work)
}
