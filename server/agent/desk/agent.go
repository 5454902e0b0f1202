package desk

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entagent "tenure/ent/agent"
	"tenure/ent/entry"
	"tenure/server/agent/planner"
	"tenure/server/agent/prompt"
	"tenure/server/agent/session"
	"tenure/server/agent/toolbox"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/inbox"
	"tenure/server/org/personal"
	"tenure/server/work/agentchat"
	"tenure/server/work/integration"
	"tenure/server/work/task"
)

// agents is the desk of people's own agents.
type agents struct{ Office }

func (d agents) Equip(ctx context.Context, conn db.Conn, situation *planner.Situation, run *ent.Entry) (session.Workplace, error) {
	mandate, err := personal.MandateOf(ctx, conn, situation.Member, run.SubjectID)
	if err != nil {
		return nil, err
	}
	worker := task.Worker{Member: situation.Member, Actor: mandate.Actor, Settings: situation.Settings, Terms: permit.Defaults()}
	w := &workplace{tools: toolbox.ForAgent(mandate), env: toolbox.Env{Worker: worker, Gate: d.Gate, Index: d.Index}}
	w.sit = func(ctx context.Context, at bench, run *ent.Entry) (_ session.Seat, err error) {
		if at.Chat, err = agentchat.TakeTurn(ctx, at.Tx, mandate, run); err == nil {
			at.Env.Entry = at.Chat.Run
		}
		return agentSeat{at}, err
	}
	// A preamble is shared and outlasts its conversations, so all that is personal goes into the briefing.
	w.preamble, err = transcript.NewPreamble(prompt.AgentSystem(mandate.Level == entagent.LevelAdvisory), w.tools.Described())
	return w, err
}

type agentSeat struct{ bench }

func (s agentSeat) Permitted() bool { return s.Chat.Stands() }

func (s agentSeat) Fail(ctx context.Context, cause inbox.Cause) error {
	return agentchat.End(ctx, s.Tx, s.Entry(), entry.StateFailed, cause)
}

func (s agentSeat) Brake(ctx context.Context, _ money.Amount) error {
	return s.Fail(ctx, inbox.Cause{Code: inbox.TooCostly})
}

// TellOfOutage has nothing to do: the conversation shows why its answer waits.
func (agentSeat) TellOfOutage(context.Context) error { return nil }

func (s agentSeat) TakeProse(ctx context.Context, text string) (string, error) {
	if strings.TrimSpace(input.Storable(text)) == "" {
		return "", nil
	}
	return "Shown as the answer.", s.Chat.Answer(ctx, text)
}

func (agentSeat) Lessons(context.Context, int) (string, error) { return "", nil }

// News has nothing to tell: a conversation takes no message while a run is open.
func (agentSeat) News(context.Context, []*ent.Entry, int) (string, error) { return "", nil }

func (s agentSeat) Briefing(ctx context.Context, room int) (_ string, err error) {
	errand := prompt.Errand{
		Now: s.now(), Agent: s.Chat.Agent.Name, Company: s.Member.Edges.Brand.Name,
		Person: s.Actor.Name, Language: prompt.LanguageName(s.Actor.Language),
	}
	errand.Instructions, _ = prompt.Shorten(s.Chat.Agent.Instructions, room)
	errand.Message, _ = prompt.Shorten(s.Entry().Question, 2*room)
	if s.Chat.Covers(personal.Connections) {
		if errand.Systems, err = integration.SystemNames(ctx, s.Tx.Conn, s.Member); err != nil {
			return "", err
		}
	}
	errand.Earlier, err = s.earlier(ctx, room)
	return prompt.Send(errand), err
}

// earlier is the latest exchanges that fit in the room, oldest first. What was done in them comes from the records.
func (s agentSeat) earlier(ctx context.Context, room int) (shown []prompt.Exchange, err error) {
	runs, err := agentchat.Runs(ctx, s.Tx.Conn, s.Entry().SubjectID)
	if err != nil {
		return nil, err
	}
	runs = slices.DeleteFunc(runs, inbox.IsOpen)
	actions, err := agentchat.Actions(ctx, s.Tx.Conn, db.Map(runs, func(run *ent.Entry) string { return run.ID })...)
	actionsOf := db.Group(actions, func(action *ent.Effect) string { return action.EntryID })
	for _, run := range slices.Backward(runs) {
		if room < 4*messageFrame {
			break
		}
		var next prompt.Exchange
		next.Message, _ = prompt.Shorten(run.Question, room/2)
		next.Answer, _ = prompt.Shorten(run.Answer, room/2)
		room -= len(next.Message) + len(next.Answer) + 2*messageFrame
		for _, action := range actionsOf[run.ID] {
			deed := effect.Headline(action).String() + ": " + effect.Outcome(action, s.Actor.Name).String()
			if taskID := agentchat.TaskOf(action); taskID != nil {
				deed += " (task " + *taskID + ")"
			}
			next.Deeds, room = append(next.Deeds, deed), room-len(deed)
		}
		shown = append(shown, next)
	}
	slices.Reverse(shown)
	return shown, err
}
