package session

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/message"
	entstep "tenure/ent/step"
	"tenure/server/agent/tool"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	notRunAgain = "Not run again: you have made this very call already. To repeat it on purpose, give it another `rationale`. Its result was:\n"
	noResultYet = "This call has no result yet. The briefing of the next lease on this work will give it."
	ownAccount  = "Reported by the outside runtime. Tenure cannot check it."
	noNews      = "There is no news."
)

// Settle finishes the lease's open call, as has to be done before anything is added to its conversation.
// It reports false while that call's effect is under way, or has yet to be performed.
func (g *Guest) Settle(ctx context.Context) (settled bool, err error) {
	if !g.Holds() {
		return true, nil
	}
	if g.conversation, err = transcript.Load(ctx, g.tx.Conn, *g.work.ConversationID); err != nil {
		return false, err
	}
	if open := g.conversation.UnfinishedReply(); open != nil {
		sending, err := g.tx.Effect.Query().Where(enteffect.ID(open[0].EffectID), enteffect.StateEQ(enteffect.StateSending)).Exist(ctx)
		if sending || err != nil {
			return false, err
		}
	}
	err = g.finishOpenCalls(ctx)
	return g.effectID == "", err
}

// TakeCall runs one call of a settled lease, unless it is a retry. A call is named if its runtime chose
// its id. Otherwise a retry is known by its arguments.
func (g *Guest) TakeCall(ctx context.Context, conversationID string, call llm.Call, named bool) (llm.Result, error) {
	switch first, err := FirstOf(ctx, g.tx.Conn, g.work.ID, conversationID, call); {
	case err != nil:
		return llm.Result{}, err
	case first != nil:
		return ResultOf(first), nil
	}
	if !g.Holds() {
		last, err := db.OrNil(callsOf(g.tx.Conn, g.work.ID, conversationID).First(ctx))
		if !named && last != nil && isSame(last, call) {
			return ResultOf(last), nil
		}
		return llm.Result{Text: "Not run.", Failed: true}, err
	}

	calls := []transcript.Call{{Call: call, Open: true}}
	if !named {
		original, err := g.originalOf(ctx, conversationID, call)
		if err != nil {
			return llm.Result{}, err
		}
		if original != nil { // It is still a step, so that a runtime that is going round in circles is stopped.
			calls[0].Open, calls[0].Result = false, llm.Result{Text: notRunAgain + ResultOf(original).Text, JPEG: original.Picture}
		}
	}
	inputs, err := inbox.Unread(ctx, g.tx.Conn, g.work)
	if err != nil {
		return llm.Result{}, err
	}
	g.countStep()
	if err := g.runCalls(ctx, calls, inbox.Presses(inputs)); err != nil {
		return llm.Result{}, err
	}
	steps, err := g.conversation.Record(ctx, g.tx, llm.Reply{}, calls)
	if err != nil {
		return llm.Result{}, err
	}
	if !inbox.Presses(inputs) {
		err = g.checkProgress(ctx)
	}
	return ResultOf(steps[0]), err
}

// FirstOf finds the step of a call whose id has been used in a lease's conversation, or gives nil.
func FirstOf(ctx context.Context, conn db.Conn, entryID, conversationID string, call llm.Call) (*ent.Step, error) {
	first, err := db.OrNil(callsOf(conn, entryID, conversationID).Where(entstep.CallID(call.ID)).First(ctx))
	if first != nil && !isSame(first, call) {
		return nil, tool.Mistaken("This call id belongs to another call. Give each call an id of its own.")
	}
	return first, err
}

// callsOf queries the calls of a lease, the latest first.
func callsOf(conn db.Conn, entryID, conversationID string) *ent.StepQuery {
	return conn.Step.Query().
		Where(entstep.EntryID(entryID), entstep.CallIDNEQ(""), entstep.HasMessageWith(message.ConversationID(conversationID))).Order(ent.Desc(entstep.FieldID))
}

// originalOf finds the successful call that this one repeats word for word: an effect of any time in the
// lease that was more than a read, or an internal call with no other since.
func (g *Guest) originalOf(ctx context.Context, conversationID string, call llm.Call) (original *ent.Step, _ error) {
	made, err := callsOf(g.tx.Conn, g.work.ID, conversationID).All(ctx)
	if err != nil {
		return nil, err
	}
	latest := true
	for _, done := range made {
		switch same := isSame(done, call); {
		case !same:
			latest = false
		case done.Failed || strings.HasPrefix(done.Result, notRunAgain):
		case done.EffectID != nil:
			changed, err := g.tx.Effect.Query().Where(enteffect.ID(*done.EffectID), enteffect.TypeNEQ(string(permit.Read))).Exist(ctx)
			if !changed {
				return nil, err
			}
			return done, nil
		case latest:
			return done, nil
		}
	}
	return nil, nil
}

func isSame(done *ent.Step, call llm.Call) bool {
	return done.Tool == call.Name && done.Arguments == input.Storable(call.Arguments)
}

// ResultOf is what a runtime is told of a call that it has made.
func ResultOf(done *ent.Step) llm.Result {
	if done.Open {
		return llm.Result{Text: noResultYet}
	}
	return llm.Result{Text: transcript.Page(done, maxPageSize, 1), Failed: done.Failed, JPEG: done.Picture}
}

// TakeStep records, for a settled lease, what the runtime says that it does by its own means. The same
// words twice in a row are a retry.
func (g *Guest) TakeStep(ctx context.Context, text string) error {
	if !g.Holds() {
		return nil
	}
	if last := g.conversation.Messages[len(g.conversation.Messages)-1]; last.Role == llm.Assistant && last.Text == text {
		return nil
	}
	g.countStep()
	_, err := g.conversation.Record(ctx, g.tx, llm.Reply{Text: text}, []transcript.Call{{Call: llm.Call{Result: llm.Result{Text: ownAccount}}}})
	return err
}

// ReadNews gives a settled lease all news since its last step, so that a retry loses none.
func (g *Guest) ReadNews(ctx context.Context) (string, error) {
	if !g.Holds() {
		return "", nil
	}
	inputs, err := inbox.Unread(ctx, g.tx.Conn, g.work)
	if err != nil {
		return "", err
	}
	if inbox.Instructs(inputs) {
		inbox.Refresh(g.work)
	}
	if err := g.catchUp(ctx, inputs); err != nil {
		return "", err
	}
	var news []string
	for _, said := range slices.Backward(g.conversation.Messages[1:]) {
		if said.Role != llm.User {
			break
		}
		news = slices.Insert(news, 0, said.Text)
	}
	if news == nil {
		return noNews, nil
	}
	return strings.Join(news, "\n\n"), nil
}

// countStep leaves the lost leases counted, unlike a model's reply: a program may well crash after a step.
func (g *Guest) countStep() {
	g.work.ModelCalls++
	g.work.SessionSteps++
}
