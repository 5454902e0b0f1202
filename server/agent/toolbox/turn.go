package toolbox

import (
	"context"

	"tenure/server/agent/tool"
	"tenure/server/wire/calc"
	"tenure/server/wire/llm"
	"tenure/server/work/note"
)

// A small model calls any tool that a result names, with invented figures if it has none. So this names
// only the one that every task needs.
const nextSteps = "Now carry it out, without making up a fact or a figure. Then call `report`, with the finished result as its text."

func takeOn(ctx context.Context, env Env, args struct {
	Plan string `json:"plan" jsonschema:"What you will do, in a few sentences."`
}) (llm.Result, error) {
	first, err := env.Turn.TakeOn(ctx, args.Plan)
	if !first {
		return tool.Say("You have taken this task on already. %s", nextSteps), err
	}
	return tool.Say("Your plan is posted. %s", nextSteps), err
}

func ask(ctx context.Context, env Env, args struct {
	Question string `json:"question" jsonschema:"The question, complete in itself."`
}) (llm.Result, error) {
	return tool.Say("Your question is posted. The answer will follow as a comment."), env.Turn.Ask(ctx, args.Question)
}

func report(ctx context.Context, env Env, args struct {
	Text string `json:"text" jsonschema:"The result itself, with its figures and anything that is still open."`
}) (llm.Result, error) {
	return post(ctx, env, args.Text, nil)
}

func post(ctx context.Context, env Env, result string, checked []string) (llm.Result, error) {
	if waits, err := env.Turn.AwaitParts(ctx); waits || err != nil {
		return tool.Say("Not posted, since subtasks are still open. You are woken once the last has ended: merge them and report then."), err
	}
	switch briefs, err := env.briefs(ctx); {
	case err != nil:
		return llm.Result{}, err
	case briefs:
		return env.postBriefing(ctx, result, checked)
	}
	return tool.Say("Your report is posted."), env.Turn.Report(ctx, result, checked)
}

func handOver(ctx context.Context, env Env, args struct {
	ColleagueID string `json:"colleagueId" jsonschema:"An id from find_colleagues."`
	Reason      string `json:"reason" jsonschema:"Why it is theirs, and what they need to know."`
}) (llm.Result, error) {
	colleagueID, err := env.colleagueID(ctx, args.ColleagueID)
	if err != nil {
		return llm.Result{}, err
	}
	return tool.Say("The task is no longer yours."), env.Turn.HandOver(ctx, colleagueID, args.Reason)
}

func writeNote(ctx context.Context, env Env, args struct {
	Text string `json:"text"`
}) (llm.Result, error) {
	shared, err := note.Write(ctx, env.Tx, env.Member.ID, env.Task, args.Text)
	if !shared {
		return tool.Say("Noted, for this task only, since it is private, is about a customer or has outside content."), err
	}
	return tool.Say("Noted."), err
}

func calculate(_ context.Context, _ Env, args struct {
	Expression string `json:"expression"`
}) (llm.Result, error) {
	value, err := calc.Evaluate(args.Expression)
	if err != nil {
		return llm.Result{}, tool.Mistaken("%s The calculator cannot see files or columns, so write each figure out, as in 12.5 + 30 + 7.25.", err)
	}
	return llm.Result{Text: value}, nil
}
