package desk

import (
	"context"
	"slices"

	"tenure/ent"
	entarticle "tenure/ent/article"
	entmember "tenure/ent/member"
	"tenure/server/agent/prompt"
	"tenure/server/agent/session"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/growth/lesson"
	"tenure/server/guard/model"
	"tenure/server/guard/permit"
	"tenure/server/wire/llm"
	"tenure/server/work/citation"
	"tenure/server/work/knowledge"
)

const (
	knowledgeHinted = 3
	// More searches than this in one reply go by their words alone.
	searchesUnderstood = 3
)

// Prepare implements session.Desk. It finds the meaning of the task, or of the searches among the calls.
func (d Tasks) Prepare(ctx context.Context, conn db.Conn, work *ent.Entry, calls []llm.Call) (session.Meanings, error) {
	texts := slices.DeleteFunc(db.Map(calls, toolbox.KnowledgeQuery), func(query string) bool { return query == "" })
	if len(calls) > 0 && len(texts) == 0 {
		return nil, nil
	}
	settings, err := setting.Load(ctx, conn)
	if err != nil || settings.ModelIDs[string(model.Embedding)] == "" {
		return nil, err
	}
	if len(calls) == 0 {
		on, err := conn.Task.Get(ctx, work.SubjectID)
		if err != nil {
			return nil, err
		}
		texts = []string{lesson.QueryOf(on)}
	}
	worker, err := conn.Member.Query().Where(entmember.ID(work.MemberID)).WithBrand().Only(ctx)
	if err != nil {
		return nil, err
	}
	meanings := session.Meanings{}
	for _, text := range texts[:min(len(texts), searchesUnderstood)] {
		meanings[text] = d.Index.Understand(ctx, worker.Edges.Brand, worker, text)
	}
	return meanings, nil
}

// Lessons implements session.Seat.
func (s seat) Lessons(ctx context.Context, room int) (string, error) {
	if learned, err := lesson.HasNewSince(ctx, s.tx.Conn, s.Member.ID, s.Entry().CreatedAt); !learned {
		return "", err
	}
	given, err := citation.OfEntry(ctx, s.tx.Conn, s.Entry().ID)
	if err != nil {
		return "", err
	}
	fresh, err := s.lessons(ctx, room, given)
	if len(fresh.Rules)+len(fresh.Examples) == 0 {
		return "", err
	}
	return prompt.Remind(fresh), err
}

// lessons picks what the member has learned for this task, but for those with these ids, and cites them.
func (s seat) lessons(ctx context.Context, room int, except []string) (learned prompt.Learned, err error) {
	tokens := min(s.Settings.LearnTokenBudget, room/3)
	picked, err := lesson.Shelf{Index: s.desk.Index}.Pick(ctx, s.tx.Conn, s.Member, s.Task, s.meanings[lesson.QueryOf(s.Task)], tokens)
	if err != nil {
		return learned, err
	}
	var ids []string
	for _, row := range picked {
		switch {
		case slices.Contains(except, row.ID):
			continue
		case row.IsExample:
			learned.Examples = append(learned.Examples, prompt.Example{Task: input.Or(row.AppliesTo, ""), Result: row.Text})
		default:
			learned.Rules = append(learned.Rules, lesson.Worded(row))
		}
		ids = append(ids, row.ID)
	}
	return learned, citation.Add(ctx, s.tx, s.Entry(), ids...)
}

// hints are the facts that match the task, and the links of the articles that do.
func (s seat) hints(ctx context.Context, room int) (hints []string, err error) {
	if !s.Terms.Opens(permit.Knowledge) {
		return nil, nil
	}
	query := lesson.QueryOf(s.Task)
	hits, err := knowledge.Search(ctx, s.tx.Conn, s.desk.Index, s.Member.BrandID, query, s.meanings[query], knowledgeHinted)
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
	return hints, citation.Add(ctx, s.tx, s.Entry(), told...)
}
