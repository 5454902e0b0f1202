package toolbox

import (
	"cmp"
	"context"
	"strings"
	"time"

	"tenure/server/agent/tool"
	"tenure/server/org/brand"
	"tenure/server/wire/llm"
	"tenure/server/work/task"
)

// A day without a time means the start of work.
const morning = " 09:00"

func assignSubtask(ctx context.Context, env Env, args struct {
	AssigneeID  string `json:"assigneeId" jsonschema:"An id from find_colleagues."`
	Title       string `json:"title"`
	Description string `json:"description" jsonschema:"What is wanted, and all that they need to know."`
	DueDate     string `json:"dueDate,omitempty" jsonschema:"YYYY-MM-DD"`
}) (llm.Result, error) {
	assigneeID, err := env.colleagueID(ctx, args.AssigneeID)
	due, misdated := dueDate(args.DueDate)
	if err = cmp.Or(err, misdated); err != nil {
		return llm.Result{}, err
	}
	part, err := env.Turn.AssignSubtask(ctx, task.Subtask{AssigneeID: assigneeID, Title: args.Title, Description: args.Description, DueDate: due})
	if err != nil {
		return llm.Result{}, err
	}
	return tool.Say("Assigned, with the id %s. Once you have given out all parts, call `wait`.", part.ID), nil
}

func answerQuestion(ctx context.Context, env Env, args struct {
	SubtaskID string `json:"subtaskId"`
	Answer    string `json:"answer"`
}) (llm.Result, error) {
	goesOn, err := env.Turn.Answer(ctx, args.SubtaskID, args.Answer)
	if !goesOn {
		return tool.Say("Your answer is posted, but this subtask has gone back and forth too often, so it is now with a person. Call `wait`."), err
	}
	return tool.Say("Your answer is posted. Call `wait` if there is nothing else to do."), err
}

func withdrawSubtask(ctx context.Context, env Env, args struct {
	SubtaskID string `json:"subtaskId"`
	Reason    string `json:"reason"`
}) (llm.Result, error) {
	return tool.Say("The subtask is cancelled."), env.Turn.Withdraw(ctx, args.SubtaskID, args.Reason)
}

func wait(ctx context.Context, env Env, args struct {
	Until  string `json:"until,omitempty" jsonschema:"YYYY-MM-DD or YYYY-MM-DD HH:MM. Leave it out to wait for your subtasks."`
	Reason string `json:"reason,omitempty" jsonschema:"With a date: what you will do then."`
}) (llm.Result, error) {
	if strings.TrimSpace(args.Until) == "" {
		if waits, err := env.Turn.AwaitParts(ctx); waits || err != nil {
			return tool.Say("You are woken by a question, or once the last subtask has ended."), err
		}
		return llm.Result{}, tool.Mistaken("Nobody is working on a subtask of yours, so there is nothing to wait for. Go on, or give a date.")
	}
	typed := strings.Replace(strings.TrimSpace(args.Until), "T", " ", 1)
	zone := brand.Local(env.Member.Edges.Brand, env.Tx.Now).Location()
	for _, form := range [][2]string{{"2006-01-02 15:04", typed + morning}, {"2006-01-02 15:04", typed}, {time.DateTime, typed}, {"2006-01-02 15:04:05Z07:00", typed}} {
		if until, err := time.ParseInLocation(form[0], form[1], zone); err == nil {
			said := tool.Say("You have waited. It is now %s, unless news follows that came sooner.", until.In(zone).Format("Monday, 2006-01-02 15:04 MST"))
			return said, env.Turn.WaitUntil(ctx, until, args.Reason)
		}
	}
	return llm.Result{}, tool.Mistaken("Write `until` as YYYY-MM-DD or YYYY-MM-DD HH:MM.")
}

func askColleague(ctx context.Context, env Env, args struct {
	ColleagueID string `json:"colleagueId" jsonschema:"An id from find_colleagues."`
	Question    string `json:"question" jsonschema:"Complete in itself: they do not see your task."`
}) (entryID string, err error) {
	colleagueID, err := env.colleagueID(ctx, args.ColleagueID)
	if err != nil {
		return "", err
	}
	return env.Turn.Consult(ctx, colleagueID, args.Question)
}

func answer(ctx context.Context, env Env, args struct {
	Text string `json:"text"`
}) (llm.Result, error) {
	return tool.Say("Your answer is passed on."), env.Turn.Conclude(ctx, args.Text)
}
