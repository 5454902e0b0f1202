package lesson

import (
	"context"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	entlesson "tenure/ent/lesson"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/work/recall"
)

const (
	maxExamples = 3
	// No budget holds more rules than this.
	maxPicked   = 200
	queryLength = 4000
	// A token is taken to be this many bytes, which is few for English and about right for German.
	bytesPerToken = 3
	// What the marks around one lesson take, in bytes.
	frame = 6
)

// Shelf finds a member's lessons.
type Shelf struct{ Index *recall.Index }

// QueryOf is the text by which lessons, examples and knowledge are found for a task.
func QueryOf(on *ent.Task) string {
	return input.Clip(strings.TrimSpace(on.Title+"\n"+input.Or(on.Description, "")), queryLength)
}

// Worded is a rule as a model reads it.
func Worded(row *ent.Lesson) string {
	var scope []string
	for _, part := range []*string{row.AppliesTo, row.CustomerName} {
		if part != nil {
			scope = append(scope, *part)
		}
	}
	if len(scope) == 0 {
		return row.Text
	}
	return row.Text + " (" + strings.Join(scope, "; ") + ")"
}

// Pick chooses what a session on a task is given, within a budget of tokens. Rules that match the task
// come first. A rule about tone or form shares no word with the tasks that need it, so a part of the
// budget is kept for those that decisions have borne out most, and for the newest.
func (s Shelf) Pick(ctx context.Context, conn db.Conn, learner *ent.Member, on *ent.Task, meaning recall.Meaning, tokens int) ([]*ent.Lesson, error) {
	if tokens == 0 {
		return nil, nil
	}
	room := tokens * bytesPerToken
	most := min(room/40+1, maxPicked)
	query := recall.Query{Text: QueryOf(on), Meaning: meaning, Limit: most}
	matching, err := s.matching(ctx, conn, learner.ID, false, on, query)
	if err != nil {
		return nil, err
	}
	standing, err := standingRules(ctx, conn, learner.ID, on, most)
	if err != nil {
		return nil, err
	}
	query.Limit = maxExamples
	examples, err := s.matching(ctx, conn, learner.ID, true, on, query)

	var picked []*ent.Lesson
	used := 0
	take := func(rows []*ent.Lesson, upTo int) {
		for _, row := range rows {
			size := len(Worded(row)) + frame
			if used+size <= upTo && !slices.ContainsFunc(picked, func(taken *ent.Lesson) bool { return taken.ID == row.ID }) {
				picked, used = append(picked, row), used+size
			}
		}
	}
	take(matching, room/2)
	take(standing, min(used+room/4, room))
	take(examples[:min(len(examples), 1)], room)
	take(matching, room)
	take(standing, room)
	take(examples, room)
	return picked, err
}

// matching is the rules or examples that match a query and may serve a task, best first.
func (s Shelf) matching(ctx context.Context, conn db.Conn, memberID string, examples bool, on *ent.Task, query recall.Query) ([]*ent.Lesson, error) {
	query.ShelfID, query.Scopes, query.Generous = shelfOf(memberID, examples), searchKeys(on), !examples
	ids, err := s.Index.Sources(ctx, conn, query)
	if len(ids) == 0 {
		return nil, err
	}
	rows, err := conn.Lesson.Query().Where(entlesson.IDIn(ids...), serving(memberID, on)).All(ctx)
	slices.SortFunc(rows, func(a, b *ent.Lesson) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
	return rows, err
}

// standingRules are those for a task's type and customer, whatever its words: in turn the newest and
// the best confirmed, so that old rules never crowd out a correction that has just been made.
func standingRules(ctx context.Context, conn db.Conn, memberID string, on *ent.Task, limit int) (rules []*ent.Lesson, err error) {
	query := conn.Lesson.Query().Where(serving(memberID, on), entlesson.IsExample(false), entlesson.TaskTypeIn("", string(on.Type))).Limit(limit)
	newest, err := query.Clone().Order(ent.Desc(entlesson.FieldID)).All(ctx)
	if err != nil {
		return nil, err
	}
	proven := slices.Clone(newest)
	slices.SortStableFunc(proven, func(a, b *ent.Lesson) int { return b.Confirmations - a.Confirmations })
	if len(newest) == limit { // There may be more.
		proven, err = query.Order(ent.Desc(entlesson.FieldConfirmations, entlesson.FieldID)).All(ctx)
	}
	for i := range min(len(newest), len(proven)) {
		rules = append(rules, newest[i], proven[i])
	}
	return rules, err
}

// HasNewSince reports whether a member has learned a rule, or had one confirmed, after a time.
func HasNewSince(ctx context.Context, conn db.Conn, memberID string, since time.Time) (bool, error) {
	return conn.Lesson.Query().
		Where(entlesson.MemberID(memberID), entlesson.StateIn(applying...), entlesson.Or(entlesson.CreatedAtGT(since), entlesson.DecidedAtGT(since))).Exist(ctx)
}
