package desk

import (
	"context"
	"slices"

	"tenure/ent"
	entarticle "tenure/ent/article"
	"tenure/ent/entry"
	"tenure/server/agent/planner"
	"tenure/server/agent/prompt"
	"tenure/server/agent/session"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/growth/lesson"
	"tenure/server/guard/permit"
	"tenure/server/wire/llm"
	"tenure/server/work/citation"
	"tenure/server/work/knowledge"
	"tenure/server/work/note"
)

const (
	knowledgeHinted = 3
	// More searches than this in one reply go by their words alone.
	searchesUnderstood = 3
)

// Prepare implements session.Desk. It finds the meaning of the task, or of the searches among the calls.
func (o Office) Prepare(ctx context.Context, conn db.Conn, work *ent.Entry, calls []llm.Call) (session.Meanings, error) {
	texts := slices.DeleteFunc(db.Map(calls, toolbox.KnowledgeQuery), func(query string) bool { return query == "" })
	if len(texts) == 0 && (len(calls) > 0 || work.SubjectKind != entry.SubjectKindTask) {
		return nil, nil
	}
	if len(calls) == 0 {
		on, err := conn.Task.Get(ctx, work.SubjectID)
		if err != nil {
			return nil, err
		}
		texts = []string{lesson.QueryOf(on)}
	}
	workers, err := planner.Workers(ctx, conn, work.MemberID)
	if err != nil {
		return nil, err
	}
	worker, meanings := workers[0], session.Meanings{}
	for _, text := range texts[:min(len(texts), searchesUnderstood)] {
		meanings[text] = o.Index.Understand(ctx, worker.Edges.Brand, worker, text)
	}
	return meanings, nil
}

// Lessons implements session.Seat.
func (s taskSeat) Lessons(ctx context.Context, room int) (string, error) {
	if learned, err := lesson.HasNewSince(ctx, s.Tx.Conn, s.Member.ID, s.Entry().CreatedAt); !learned {
		return "", err
	}
	given, err := citation.OfEntry(ctx, s.Tx.Conn, s.Entry().ID)
	if err != nil {
		return "", err
	}
	fresh, err := s.lessons(ctx, s.Member, s.Task, room, given)
	if len(fresh.Rules)+len(fresh.Examples) == 0 {
		return "", err
	}
	return prompt.Remind(fresh), err
}

// lessons picks what a member has learned for a task, but for those with these ids, and cites them.
func (b bench) lessons(ctx context.Context, learner *ent.Member, on *ent.Task, room int, except []string) (learned prompt.Learned, err error) {
	tokens := min(b.Settings.LearnTokenBudget, room/3)
	picked, err := lesson.Shelf{Index: b.Index}.Pick(ctx, b.Tx.Conn, learner, on, b.Meanings[lesson.QueryOf(on)], tokens)
	if err != nil {
		return learned, err
	}
	picked = slices.DeleteFunc(picked, func(row *ent.Lesson) bool { return slices.Contains(except, row.ID) })
	return Learned(picked), citation.Add(ctx, b.Tx, b.Entry(), db.Map(picked, func(row *ent.Lesson) string { return row.ID })...)
}

// notes are a member's latest that may serve a task. Without one, they are those that may serve any.
func (b bench) notes(ctx context.Context, writer *ent.Member, taskID string, room int) ([]string, error) {
	notes, err := note.Recall(ctx, b.Tx.Conn, writer.ID, taskID)
	return db.Map(notes, func(written *ent.Note) string {
		text, _ := prompt.Shorten(written.Text, max(room/(2*len(notes)), 100))
		return text
	}), err
}

// Learned words lessons and examples for a prompt.
func Learned(picked []*ent.Lesson) (learned prompt.Learned) {
	for _, row := range picked {
		if row.IsExample {
			learned.Examples = append(learned.Examples, prompt.Example{Task: input.Or(row.AppliesTo, ""), Result: row.Text})
		} else {
			learned.Rules = append(learned.Rules, lesson.Worded(row))
		}
	}
	return learned
}

// hints are the facts that match the task, and the links of the articles that do.
func (s taskSeat) hints(ctx context.Context, room int) (hints []string, err error) {
	if !s.Terms.Opens(permit.Knowledge) {
		return nil, nil
	}
	query := lesson.QueryOf(s.Task)
	hits, err := knowledge.Search(ctx, s.Tx.Conn, s.Index, s.Member.BrandID, query, s.Meanings[query], knowledgeHinted)
	if err != nil {
		return nil, err
	}
	var told []string
	for _, hit := range hits {
		hint := knowledge.Link(hit.Article)
		if hit.Article.Kind == entarticle.KindFact && len(hit.Article.Body) <= room/knowledgeHinted {
			hint, told = hint+": "+hit.Article.Body, append(told, hit.Article.ID)
		}
		hints = append(hints, hint)
	}
	return hints, citation.Add(ctx, s.Tx, s.Entry(), told...)
}
