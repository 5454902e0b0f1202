package transcript

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/step"
	"tenure/server/agent/prompt"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/wire/llm"
)

// A part of a recap that is cut shorter than this, in bytes, says nothing.
const shortestPart = 100

// Records lists an entry's latest calls and whether each worked, in about this many bytes. It comes
// from the stored steps, so a summary cannot add a deed or drop a refusal.
func Records(ctx context.Context, conn db.Conn, entryID string, room int) ([]string, error) {
	const lineLength = 120
	steps, err := conn.Step.Query().Where(step.EntryID(entryID), step.CallIDNEQ("")).
		Order(ent.Desc(step.FieldID)).Limit(max(room/lineLength, 5)).All(ctx)
	slices.Reverse(steps)
	return db.Map(steps, func(done *ent.Step) string {
		call := input.Clip(input.OneLine(done.Tool+" "+done.Arguments), lineLength)
		ours, _, hasOutside := prompt.CutOutside(done.Result)
		switch {
		case done.Open:
			return call + " → the work was stopped before its result"
		case done.Failed:
			return call + " → refused: " + input.Clip(input.OneLine(ours), lineLength)
		case hasOutside || len(ours) > lineLength:
			return call + " → done"
		default:
			return call + " → " + input.OneLine(ours)
		}
	}), err
}

// Recap writes a conversation out as plain text of at most this many bytes, for any model to
// summarise. The longest parts give way first, and then the oldest after the opening.
func (c *Conversation) Recap(room int) string {
	var parts []string
	for _, said := range c.Messages {
		if said.Text != "" {
			parts = append(parts, map[llm.Role]string{llm.User: "Told:\n", llm.Assistant: "Said:\n"}[said.Role]+said.Text)
		}
		for _, call := range said.Calls {
			parts = append(parts, fmt.Sprintf("Called %s %s, and got:", call.Name, call.Arguments), call.Result.Text)
		}
	}
	if fairShare(parts, room) < shortestPart {
		latest := max(room/shortestPart-1, 0)
		parts = slices.Delete(parts, 1, len(parts)-latest)
	}
	longest := fairShare(parts, room) - len("\n")
	return strings.Join(db.Map(parts, func(part string) string { return cutTo(part, longest) }), "\n")
}

// cutTo keeps outside content between its marks.
func cutTo(part string, limit int) string {
	if len(part) <= limit {
		return part
	}
	text, isOutside := prompt.Inside(part)
	if !isOutside {
		short, _ := prompt.Shorten(text, limit-len("…"))
		return short
	}
	// The cut may leave the start of a tag, which the marking then escapes.
	short, _ := prompt.Shorten(prompt.Quote(text), limit-len("…&lt;")-len(prompt.Outside("")))
	return prompt.Outside(short)
}

// fairShare is the greatest length, with its line end, at which to cut parts so that they fit the room.
func fairShare(parts []string, room int) int {
	lengths := db.Map(parts, func(part string) int { return len(part) + len("\n") })
	slices.Sort(lengths)
	left := room
	for i, length := range lengths {
		if share := left / (len(lengths) - i); length > share {
			return share
		}
		left -= length
	}
	return room
}
