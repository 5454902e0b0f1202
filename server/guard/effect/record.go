package effect

import (
	"context"
	"encoding/json"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/comment"
	enteffect "tenure/ent/effect"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/guard/verdict"
)

const readsConsidered = 10

// LastRead is what the member had read in the same system before it proposed an effect: the read that
// shares the most argument values with it, and of those the newest. It is nil if there was none.
func LastRead(ctx context.Context, conn db.Conn, row *ent.Effect) (best *ent.Effect, err error) {
	if row.Type == string(permit.Read) || row.Executor == ByProxy || row.Executor == ByPassing {
		return nil, nil
	}
	query := conn.Effect.Query().Where(
		enteffect.TaskID(row.TaskID), enteffect.IDLT(row.ID), enteffect.SystemID(row.SystemID),
		enteffect.ExecutorNEQ(ByCalendar), // A period of a calendar is no record.
		enteffect.Type(string(permit.Read)), enteffect.StateEQ(enteffect.StateDone))
	reads, err := query.Order(ent.Desc(enteffect.FieldID)).Limit(readsConsidered).Select(enteffect.FieldArguments).All(ctx)
	values := map[string]bool{}
	for _, field := range preview.Fields(Arguments(row.Arguments), true) {
		values[field.Value] = true
	}
	most := -1
	for _, read := range reads {
		shared := 0
		for _, field := range preview.Fields(Arguments(read.Arguments), true) {
			if values[field.Value] {
				shared++
			}
		}
		if shared > most {
			best, most = read, shared
		}
	}
	if best == nil {
		return nil, err
	}
	return conn.Effect.Get(ctx, best.ID)
}

// Answer is an effect's result as a value to preview: decoded if it is JSON, and else one text.
func Answer(row *ent.Effect) (answer any) {
	decoder := json.NewDecoder(strings.NewReader(row.Result))
	decoder.UseNumber()
	if !json.Valid([]byte(row.Result)) || decoder.Decode(&answer) != nil {
		return map[string]any{"text": row.Result}
	}
	return answer
}

// Request is the last comment that a person wrote before an effect was proposed, or nil.
func Request(ctx context.Context, conn db.Conn, row *ent.Effect) (*ent.Comment, error) {
	if referred, err := wasReferred(ctx, conn, row); referred || err != nil { // A referee reads nothing of the task.
		return nil, err
	}
	return db.OrNil(conn.Comment.Query().
		Where(comment.TaskID(row.TaskID), comment.IDLT(row.ID), comment.HasAuthorWith(account.IsAi(false))).
		Order(ent.Desc(comment.FieldID)).First(ctx))
}

// approvalOf is what an approval says about the member's work. Its differences come masked.
func approvalOf(row *ent.Effect) verdict.Judgement {
	if row.Proposed == "" {
		return verdict.Judgement{Kind: entverdict.KindApproved}
	}
	changes := db.Map(preview.Diff(Arguments(row.Proposed), Arguments(row.Arguments)), func(change preview.Change) verdict.Change {
		from, to := input.Differing(input.Or(change.From, ""), input.Or(change.To, ""))
		return verdict.Change{Field: change.Path, From: input.Clip(from, verdict.RemarkLimit), To: input.Clip(to, verdict.RemarkLimit)}
	})
	return verdict.Judgement{Kind: entverdict.KindChanged, Changes: changes}
}
