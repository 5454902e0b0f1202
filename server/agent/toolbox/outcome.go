package toolbox

import (
	"context"
	"fmt"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/server/agent/prompt"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/wire/llm"
	"tenure/server/work/calendar"
	"tenure/server/work/planning"
	"tenure/server/work/ticket"
)

// Outcome is the result of the call behind an effect that has ended.
func (env Env) Outcome(ctx context.Context, ended *ent.Effect) (llm.Result, error) {
	if ended.Executor == effect.ByReply {
		if err := ticket.Reconcile(ctx, env.Tx, ended); err != nil {
			return llm.Result{}, err
		}
	}
	if err := calendar.LogSettled(ctx, env.Tx, ended); err != nil {
		return llm.Result{}, err
	}
	if input.Or(ended.Approval, "") == enteffect.ApprovalRejected {
		rejection := effect.Rejection(ctx, env.Tx.Conn, ended)
		if fault.From(rejection) == nil {
			return llm.Result{}, rejection
		}
		return llm.Result{Text: prompt.Quote(rejection.Error()), Failed: true}, nil
	}
	result := llm.Result{Text: prompt.Quote(whatHappened(ended)), Failed: ended.State != enteffect.StateDone}
	if ended.Executor == effect.ByTasks && !result.Failed {
		return llm.Result{Text: "Done. The task is at /tasks/" + ended.Result}, nil
	}
	if ended.Result == "" {
		given, err := planning.Given(ctx, env.Tx.Conn, env.Actor.ID, ended)
		if given != nil {
			result.Text += " The task is " + link(given) + ". Do not wait for it."
		}
		return result, err
	}
	// A long answer stands alone, so that each of its pages is marked. Our own words need no pages.
	answer, long := prompt.Shorten(ended.Result, env.PageSize/2)
	if isPlain := !result.Failed && ended.Proposed == ""; isPlain && (long || ended.Type == string(permit.Read)) {
		result.Text = prompt.Outside(strings.TrimSpace(ended.Problem + "\n" + ended.Result))
	} else {
		result.Text += " The answer:\n" + prompt.Outside(answer)
	}
	return result, env.SeeOutsideContent(ctx)
}

func whatHappened(ended *ent.Effect) string {
	var sentences []string
	if ended.Proposed != "" {
		sentences = append(sentences, "A person changed this step before approving it, and the changed version is what counts:")
		for _, change := range preview.Diff(effect.Arguments(ended.Proposed), effect.Arguments(ended.Arguments)) {
			sentences = append(sentences, fmt.Sprintf("- %s is now: %s", change.Path, input.Or(change.To, "(removed)")))
		}
	}
	switch done := ended.State == enteffect.StateDone; {
	case ended.SettlerID != nil && done:
		sentences = append(sentences, "No answer came, but a person has checked: it happened. Do not repeat it. "+ended.Remark)
	case ended.SettlerID != nil:
		sentences = append(sentences, "No answer came, but a person has checked: it did not happen. "+ended.Remark)
	case done && (ended.Executor == effect.ByMail || ended.Executor == effect.ByProxy):
		sentences = append(sentences, "The mail was sent.")
	case done && ended.Executor == effect.ByReply:
		sentences = append(sentences, "The reply was sent. Unless more is to be done now, call `report`. You are woken if the customer answers.")
	case done:
		sentences = append(sentences, "Done.")
	case ended.State == enteffect.StateFailed:
		sentences = append(sentences, "It failed and had no effect. "+ended.Problem)
	default:
		sentences = append(sentences, "It was not run. "+ended.Problem)
	}
	return strings.TrimSpace(strings.Join(sentences, "\n"))
}
