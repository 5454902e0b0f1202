package bridge

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/bridgepost"
	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/inbox"
	"tenure/server/wire/chatapp"
	"tenure/server/wire/operation"
	"tenure/server/work/task"
)

const outsidersListed = 20

// Author is a member's name with the AI mark. No text and no edit can take it off a reply.
func Author(name string) phrase.Text { return phrase.New("%s (AI)", input.Clip(name, 80)) }

// queueReply leaves it to a person to send what a task may have said already, before a backup was restored.
func queueReply(ctx context.Context, tx *db.Tx, to addressee, comment *ent.Comment) error {
	live.Touch(tx, comment.TaskID)
	draft := to.draft(tx, bridgepost.KindReply).SetTaskID(comment.TaskID).SetCommentID(comment.ID)
	switch mayRepeat, err := effect.PredatesRestore(ctx, tx.Conn, comment.Edges.Task); {
	case err != nil:
		return err
	case !mayRepeat:
		return queue(ctx, tx, draft)
	}
	post, err := draft.SetState(bridgepost.StateUnknown).SetProblem(sentBeforeRestore.String()).Save(ctx)
	if err != nil {
		return err
	}
	return conclude(ctx, tx, post, post.State)
}

// sendReply posts a member's words if surely only the company reads them, and else brings them before the gate.
func (s *sending) sendReply(ctx context.Context) (ending, error) {
	present, failure := s.audience(ctx, s.to.place)
	if failure != nil {
		return s.failed(failure, false), nil
	}
	conn := s.x.DB.Read()
	comment, err := db.OrNil(conn.Comment.Query().Where(entcomment.ID(*s.post.CommentID)).WithTask().WithAuthor().Only(ctx))
	if comment == nil {
		return dropped, err
	}
	source, err := SourceOf(ctx, conn, comment.Edges.Task)
	if source == nil {
		return dropped, err
	}
	if bar, err := source.Bar(ctx, conn, comment.Edges.Task); bar != nil || err != nil {
		return ending{state: bridgepost.StateDropped, problem: input.Or(bar, phrase.Text{}).String()}, err
	}
	if present.IsInternal() {
		return s.answer(ctx, comment.Edges.Author, task.OwnWords(comment))
	}
	err = s.x.DB.Write(ctx, func(tx *db.Tx) error { return s.hold(ctx, tx, comment, present) })
	if refusal := fault.From(err); refusal != nil {
		return ending{state: bridgepost.StateFailed, problem: refusal.Text.String()}, nil //nolint:nilerr // The refusal is the post's outcome.
	}
	return ending{}, err
}

func (s *sending) answer(ctx context.Context, author *ent.Account, text string) (ending, error) {
	// Members cite tasks and knowledge by their paths.
	text = strings.ReplaceAll(text, "](/", "]("+s.x.Origin(s.Bridge)+"/")
	return s.speak(ctx, s.to.place, author, text, s.taskLink())
}

func (s *sending) hold(ctx context.Context, tx *db.Tx, comment *ent.Comment, present chatapp.Audience) error {
	if _, err := task.Hold(ctx, tx, comment.TaskID); err != nil {
		return err
	}
	workID, err := db.Found(tx.Entry.Query().Where(entry.SubjectID(comment.TaskID), entry.AccountID(comment.AuthorID), entry.CreatedAtLTE(comment.CreatedAt), inbox.Own).
		Order(ent.Desc(entry.FieldID)).FirstID(ctx))
	if err != nil {
		return err
	}
	names := db.Map(present.Outsiders[:min(len(present.Outsiders), outsidersListed)], func(name string) string { return input.Clip(input.OneLine(name), nameLimit) })
	held, err := s.own(tx.Conn).Where(underWay).SetState(bridgepost.StateHeld).ClearDueAt().ClearProblem().SetOutsiders(names).SetShown(digestOf(present)).Save(ctx)
	if held == 0 {
		return err
	}
	waiting, err := s.x.Gate.ProposeFor(ctx, tx, workID, effect.Proposal{
		Executor: effect.ByChat, Tool: ReplyTool, Arguments: operation.Arguments{"text": task.OwnWords(comment)},
	})
	if err != nil {
		return err
	}
	if err := s.own(tx.Conn).SetEffectID(waiting.ID).Exec(ctx); err != nil {
		return err
	}
	if err := conclude(ctx, tx, s.post, bridgepost.StateHeld); err != nil || *waiting.InChargeID == input.Or(s.post.AccountID, "") {
		return err
	}
	return tellAsker(ctx, tx, s.post, phrase.New("People from outside may read that thread, so the answer from %s waits for an approval.", comment.Edges.Author.Name))
}

func digestOf(present chatapp.Audience) string {
	return effect.Fingerprint(present.Certain, slices.Sorted(slices.Values(present.Outsiders)))
}

// release parts a reply from its approval, so that it starts from the member's own words again.
func release(ctx context.Context, tx *db.Tx, post *ent.BridgePost) error {
	if post.EffectID == nil {
		return nil
	}
	former, err := tx.Effect.Get(ctx, *post.EffectID)
	if err != nil {
		return err
	}
	update := tx.BridgePost.UpdateOneID(post.ID).ClearEffectID()
	if former.Proposed != "" {
		update.SetPartsSent(0)
	}
	return update.Exec(ctx)
}
