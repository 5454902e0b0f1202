package toolbox

import (
	"context"
	"fmt"
	"strings"
	"time"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	entlesson "tenure/ent/lesson"
	enttask "tenure/ent/task"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/growth/lesson"
	"tenure/server/growth/performance"
	"tenure/server/growth/trackrecord"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/decision"
	"tenure/server/wire/llm"
	"tenure/server/work/task"
)

const waitsListed = 30

func teamReport(ctx context.Context, env Env, _ struct{}) (llm.Result, error) {
	weeks, err := performance.TeamWeek(ctx, env.Tx.Conn, env.Actor, env.Member.BrandID)
	if err != nil {
		return llm.Result{}, err
	}
	lines := []string{"The last seven days:"}
	var named []*ent.Task
	for _, week := range weeks {
		own, err := env.Tx.Account.Get(ctx, week.Member.AccountID)
		if err != nil {
			return llm.Result{}, err
		}
		f := week.Figures
		lines = append(lines, fmt.Sprintf("- %s: %d tasks finished, %d questions, %d approving decisions, %d objections, %d steps on its own, cost %s",
			prompt.Quote(own.Name), f.Completed, f.Questions, f.Approving, f.Objections, f.OnItsOwn, f.Cost.Display(env.Settings.Currency)))
		for _, done := range week.Tasks {
			if !done.Private {
				lines, named = append(lines, "  - finished: "+link(done)), append(named, done)
			}
		}
		for _, milestone := range week.Milestones {
			lines = append(lines, "  - "+prompt.Quote(trackrecord.Sentence(milestone).String()))
		}
	}

	waiting, err := decision.Pending(env.Tx.Conn).
		Where(entdecision.BrandID(env.Member.BrandID), entdecision.MatterIDIsNil(), entdecision.HasTaskWith(enttask.Private(false))).
		WithTask().Order(entdecision.ByID()).Limit(waitsListed).All(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	people, err := auth.Actors(ctx, env.Tx.Conn, db.Map(waiting, func(row *ent.Decision) string { return row.AccountID })...)
	if err != nil {
		return llm.Result{}, err
	}
	lines = append(lines, fmt.Sprintf("Waiting for a person, oldest first, up to %d:", waitsListed))
	for _, row := range waiting {
		since := brand.Local(env.Member.Edges.Brand, row.CreatedAt).Format(time.DateOnly)
		lines = append(lines, fmt.Sprintf("- %s: %s, with %s since %s", link(row.Edges.Task), row.Kind, prompt.Quote(people[row.AccountID].Name), since))
		named = append(named, row.Edges.Task)
	}
	return llm.Result{Text: strings.Join(lines, "\n")}, env.seeTitles(ctx, named)
}

func proposeTeamLesson(ctx context.Context, env Env, args struct {
	Lesson string `json:"lesson" jsonschema:"One of your own rules, word for word."`
	As     string `json:"as" jsonschema:"FACT for company policy, or INSTRUCTION for how everyone should work."`
}) (llm.Result, error) {
	if env.confides() {
		return llm.Result{}, task.ErrConfided
	}
	as := entlesson.ProposedAs(strings.ToUpper(strings.TrimSpace(args.As)))
	if entlesson.ProposedAsValidator(as) != nil {
		return llm.Result{}, tool.Mistaken("`as` must be FACT or INSTRUCTION.")
	}
	return tool.Say("Proposed. A person decides whether it holds for everyone."), lesson.ProposeOwn(ctx, env.Tx, env.Actor, env.Entry, args.Lesson, as)
}
