package transcript

import (
	"context"
	"fmt"
	"slices"

	"tenure/ent"
	"tenure/ent/step"
	"tenure/server/agent/prompt"
	"tenure/server/base/db"
)

const stepsRetold = 50

// History tells an entry's latest steps with their results, for a reader that remembers none of them.
// The last one gets up to a page, since the work goes on from it, and the others share another.
func History(ctx context.Context, conn db.Conn, entryID string, pageSize int) ([]string, error) {
	steps, err := withReasoning(conn).Where(step.EntryID(entryID)).Order(ent.Desc(step.FieldID)).Limit(stepsRetold).All(ctx)
	if len(steps) == 0 {
		return nil, err
	}
	var parts []string
	for _, done := range steps[1:] {
		parts = append(parts, done.Arguments, done.Result, done.Edges.Message.Text)
	}
	share := fairShare(parts, pageSize)
	told := append([]string{retell(steps[0], pageSize)}, db.Map(steps[1:], func(done *ent.Step) string { return retell(done, share) })...)
	slices.Reverse(told)
	return told, nil
}

func retell(done *ent.Step, room int) string {
	if done.CallID == "" {
		said, _ := prompt.Shorten(done.Edges.Message.Text, room)
		return "You said: " + prompt.Quote(said)
	}
	arguments, _ := prompt.Shorten(done.Arguments, room)
	call := prompt.Quote(fmt.Sprintf("You called `%s` with %s", done.Tool, arguments))
	result, cut := prompt.ShortenMarked(done.Result, room)
	if cut {
		result += fmt.Sprintf("\nFor all of it, call `read_more` with {\"stepId\": %q, \"page\": 1}.", done.ID)
	}
	switch {
	case done.Open:
		return call + "\nThe work was stopped before its result."
	case done.Failed:
		return call + "\nIt did not work: " + result
	}
	return call + "\nResult: " + result
}
