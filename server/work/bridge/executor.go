package bridge

import (
	"cmp"
	"context"
	"strings"

	"tenure/ent"
	"tenure/ent/bridgepost"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/wire/operation"
)

// ReplyTool is how an approval names a reply that people from outside may read.
const ReplyTool = "chat_reply"

const replyLimit = 50_000

// Replier carries out the replies that need an approval. It is never told where: that is the task's thread.
type Replier struct{ Exchange }

// Plan implements effect.Executor.
func (r Replier) Plan(ctx context.Context, conn db.Conn, by effect.Doer, _ string, arguments operation.Arguments) (*effect.Plan, error) {
	source, err := SourceOf(ctx, conn, by.Task)
	if source == nil {
		return nil, cmp.Or(err, fault.Conflict("%s", switchedOff))
	}
	switch bar, err := source.Bar(ctx, conn, by.Task); {
	case err != nil:
		return nil, err
	case bar != nil:
		return nil, fault.Conflict("%s", *bar)
	}
	var form input.Form
	text, _ := arguments["text"].(string)
	if form.Text("text", &text, replyLimit); len(arguments) > 1 {
		form.Check(fault.Invalid("text", "A reply in a chat has only its text."))
	}
	return &effect.Plan{
		Tool: ReplyTool, SystemID: source.App.ID, Type: permit.External, Classified: true, Asks: []permit.Ask{permit.Outsiders},
		Summary: strings.TrimSpace(Name(source.App.Provider) + " " + source.Room), Arguments: operation.Arguments{"text": text},
		Fingerprint: effect.Fingerprint(source.ID),
		Send: func(ctx context.Context, approved *ent.Effect) operation.Result {
			return r.sendApproved(ctx, approved, by.Actor.ID, text)
		},
	}, form.Err()
}

func (r Replier) sendApproved(ctx context.Context, approved *ent.Effect, authorID, text string) operation.Result {
	conn := r.DB.Read()
	later := operation.Result{Outcome: operation.Failed, RetryAfter: firstPause}
	post, err := HeldFor(ctx, conn, approved.ID)
	switch {
	case err != nil:
		return later
	case post == nil:
		return operation.Result{Outcome: operation.Failed, Problem: switchedOff.String()}
	case post.DueAt != nil && post.DueAt.After(conn.Now):
		later.RetryAfter = post.DueAt.Sub(conn.Now)
		return later
	}
	if post, err = conn.BridgePost.UpdateOne(post).AddTries(1).Save(ctx); err != nil {
		return later
	}
	if approved.Proposed != "" && approved.Tries == 1 { // The parts that left before it was held were of another text.
		post.PartsSent = 0
	}
	s, err := r.prepare(ctx, conn, post)
	if err != nil {
		return later
	}
	author, err := conn.Account.Get(ctx, authorID)
	if err != nil {
		return later
	}
	end, err := s.answerApproved(ctx, author, text)
	lasting := context.WithoutCancel(ctx)
	if err == nil {
		err = r.DB.Write(lasting, func(tx *db.Tx) error {
			update := s.own(tx.Conn).Where(bridgepost.StateEQ(bridgepost.StateHeld)).SetPartsSent(post.PartsSent)
			if end.state == bridgepost.StateWaiting {
				update.SetDueAt(tx.Now.Add(end.pause))
			}
			return cmp.Or(update.Exec(lasting), s.noteHealth(lasting, tx, end))
		})
	}
	switch {
	case end.state == bridgepost.StateSent:
		return operation.Result{Outcome: operation.Done}
	case err != nil || end.state == "" || end.state == bridgepost.StateUnknown:
		return operation.Result{Outcome: operation.Unknown, Problem: end.problem}
	}
	return operation.Result{Outcome: operation.Failed, Problem: end.problem, RetryAfter: end.pause}
}

// answerApproved posts only to those whom the approver was told of. With others there, it asks again.
func (s *sending) answerApproved(ctx context.Context, author *ent.Account, text string) (ending, error) {
	present, failure := s.audience(ctx, s.to.place)
	switch {
	case failure != nil:
		return s.failed(failure, false), nil
	case present.IsInternal() || digestOf(present) == s.post.Shown:
		return s.answer(ctx, author, text)
	}
	changed := ending{state: bridgepost.StateFailed, problem: phrase.New("Who is present has changed, so the reply needs a fresh approval.").String()}
	return changed, s.x.DB.Write(ctx, func(tx *db.Tx) error {
		if err := release(ctx, tx, s.post); err != nil {
			return err
		}
		return offer(ctx, tx, s.post.ID)
	})
}
