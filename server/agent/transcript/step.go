package transcript

import (
	"context"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/message"
	"tenure/ent/step"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/preview"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

// Steps reads the steps of an entry that the caller has been allowed to read, oldest first.
func Steps(ctx context.Context, conn db.Conn, entryID string, page db.Page) (db.List[*ent.Step], error) {
	list, err := db.Paginate(ctx, withReasoning(conn).Where(step.EntryID(entryID)), page, db.OldestFirst, func(done *ent.Step) string { return done.ID })
	return db.Convert(list, masked), err
}

// LastSteps reads the newest step of each entry, by entry id.
func LastSteps(ctx context.Context, conn db.Conn, entryIDs ...string) (map[string]*ent.Step, error) {
	newest, err := db.Pairs[string](ctx, conn, `
		SELECT id, wanted FROM unnest($1::text[]) AS wanted, LATERAL (SELECT id FROM steps WHERE entry_id = wanted ORDER BY id DESC LIMIT 1) newest`, pq.Array(entryIDs))
	if err != nil {
		return nil, err
	}
	var ids []string
	for id := range newest {
		ids = append(ids, id)
	}
	steps, err := withReasoning(conn).Where(db.AnyOf(step.FieldID, ids)).All(ctx)
	return db.Index(db.Map(steps, masked), func(done *ent.Step) string { return done.EntryID }), err
}

// masked keeps the steps from showing everyone what an approval shows only to whoever reveals it.
func masked(done *ent.Step) *ent.Step {
	if !slices.Contains([]string{"send_email", "reply_ticket", "invoke_operation", "read_more"}, done.Tool) {
		return done
	}
	if object, ok := tool.Parse(done.Arguments); ok {
		encoded, _ := json.Marshal(preview.Mask(object)) // It came from JSON.
		done.Arguments = string(encoded)
	} else {
		done.Arguments = preview.MaskText(done.Arguments)
	}
	done.Result = preview.MaskText(done.Result)
	return done
}

func withReasoning(conn db.Conn) *ent.StepQuery {
	return conn.Step.Query().WithMessage(func(query *ent.MessageQuery) { query.Select(message.FieldText, message.FieldReasoning) })
}

// Reasoning is what the model thought and said before a step that Steps read, and why it made the call.
func Reasoning(done *ent.Step) string {
	var parts []string
	if done.Position == 0 {
		parts = append(parts, done.Edges.Message.Reasoning, done.Edges.Message.Text)
	}
	arguments, _ := tool.Parse(done.Arguments)
	rationale, _ := arguments[tool.Rationale].(string)
	parts = db.Map(append(parts, rationale), strings.TrimSpace)
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

// MostRepeats says in how many replies an entry has made one of its last reply's calls with the same
// result, since a person last gave it input.
func (c *Conversation) MostRepeats(ctx context.Context, conn db.Conn, work *ent.Entry) (int, error) {
	last := len(c.fingerprints) - len(c.lastSteps)
	earlier, prints := c.fingerprints[:last], c.fingerprints[last:]
	// Mostly this conversation holds all of the entry's replies, and shows that the calls are new.
	if c.replies() == work.ModelCalls && !slices.ContainsFunc(prints, func(made int64) bool { return slices.Contains(earlier, made) }) {
		return 1, nil
	}
	repeats, err := db.Pairs[int](ctx, conn, `
		SELECT entry_id, count(DISTINCT message_id) AS replies FROM steps
		WHERE entry_id = $1 AND id > $2 AND fingerprint = ANY($3)
		GROUP BY entry_id, fingerprint ORDER BY replies DESC LIMIT 1`,
		work.ID, work.FreshAfter, pq.Array(prints))
	return repeats[work.ID], err
}

// fingerprint ignores the rationale and the order and spacing of arguments.
func fingerprint(call llm.Call) int64 {
	arguments := []byte(call.Arguments)
	if object, ok := tool.Parse(call.Arguments); ok {
		delete(object, tool.Rationale)
		arguments, _ = json.Marshal(object) // It came from JSON.
	}
	hash := fnv.New64a()
	for _, part := range [][]byte{[]byte(call.Name), arguments, []byte(call.Result.Text)} {
		_, _ = hash.Write(append(part, 0))
	}
	return int64(hash.Sum64() >> 1)
}

// Reasons lists a member's latest calls on a task, each with the reason that it gave, if any.
func Reasons(ctx context.Context, conn db.Conn, memberID, taskID string, limit int) ([]string, error) {
	entryIDs, err := conn.Entry.Query().Where(entry.SubjectID(taskID), entry.MemberID(memberID), inbox.Own).IDs(ctx)
	if err != nil {
		return nil, err
	}
	steps, err := conn.Step.Query().Where(step.EntryIDIn(entryIDs...), step.CallIDNEQ("")).Order(ent.Desc(step.FieldID)).Limit(limit).All(ctx)
	slices.Reverse(steps)
	return db.Map(steps, func(done *ent.Step) string {
		arguments, _ := tool.Parse(done.Arguments)
		line := "You called " + done.Tool
		if done.Failed {
			line += ", which failed"
		}
		if rationale, _ := arguments[tool.Rationale].(string); rationale != "" {
			line += ". Your reason: " + preview.MaskText(rationale)
		}
		return input.Clip(input.OneLine(line), 300)
	}), err
}

// Calls reads the tool calls of entries that the caller has been allowed to read, oldest first and without their results.
func Calls(ctx context.Context, conn db.Conn, entryIDs ...string) ([]*ent.Step, error) {
	return conn.Step.Query().Where(step.EntryIDIn(entryIDs...), step.CallIDNEQ("")).Order(step.ByID()).
		Select(step.FieldEntryID, step.FieldTool, step.FieldArguments, step.FieldFailed, step.FieldEffectID).All(ctx)
}
