package desk

import (
	"context"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	enttask "tenure/ent/task"
	"tenure/server/agent/prompt"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/inbox"
	"tenure/server/work/task"
)

// parts is the task's subtasks as they stand, each with the latest that was said on it.
func (s taskSeat) parts(ctx context.Context, room int) (shown []prompt.Part, err error) {
	parts, err := task.Parts(ctx, s.Tx.Conn, s.Task)
	for _, part := range parts {
		if !audience.CanSee(s.Actor, part.Task) {
			continue
		}
		next := prompt.Part{ID: part.ID, Title: part.Title, Assignee: input.Or(part.Edges.Assignee, ent.Account{Name: "nobody"}).Name, State: stateOf(part)}
		next.Comments, next.Shortened, err = s.env(room).ReadComments(ctx, part.Task, max(2*room/len(parts), minPartRoom), entcomment.KindNEQ(entcomment.KindPlan))
		if err == nil && audience.HasOutsideContent(part.Task) {
			err = s.SeeOutsideContent(ctx)
		}
		if err != nil {
			return nil, err
		}
		shown = append(shown, next)
	}
	return shown, err
}

const minPartRoom = 400

func stateOf(part task.Part) string {
	switch {
	case part.Work != nil && inbox.Code(part.Work.Reason) == inbox.AwaitingColleague:
		return "It waits for your answer: call `answer_question`. If you do not know, call `ask` first."
	case part.Blocks():
		return "It is still being worked on."
	case part.Status == enttask.StatusCancelled:
		return "It was cancelled, so it has no result."
	case part.Status == enttask.StatusDone || part.Status == enttask.StatusInReview:
		return "It is finished."
	}
	return "It has failed, was stopped or has nobody, so it has no result. Withdraw it and give it out anew, do it yourself, or report it as missing."
}
