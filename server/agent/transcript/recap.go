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

// Records lists an entry's latest calls and whether each worked, in about this many bytes. It comes
// from the stored steps, so a summary cannot add a deed or drop a refusal.
func Records(ctx context.Context, conn db.Conn, entryID string, room int) ([]string, error) {
	const lineLength = 120
	steps, err := conn.Step.Query().Where(step.EntryID(entryID), step.CallIDNEQ("")).
		Order(ent.Desc(step.FieldID)).Limit(max(room/lineLength, 5)).All(ctx)
	slices.Reverse(steps)
	return db.Map(steps, func(done *ent.Step) string {
		call := input.Clip(input.OneLine(done.Tool+" "+done.Arguments), lineLength)
		switch _, isOutside := prompt.Inside(done.Result); {
		case done.Failed:
			return call + " → refused: " + input.Clip(input.OneLine(done.Result), lineLength)
		case isOutside || len(done.Result) > lineLength:
			return call + " → done"
		default:
			return call + " → " + input.OneLine(done.Result)
		}
	}), err
}

// Recap writes a conversation out as plain text of about this many bytes, for any model to summarise.
// The longest parts give way first.
func (c *Conversation) Recap(room int) string {
	var parts []string
	for _, said := range c.Messages {
		if said.Text != "" {
			parts = append(parts, map[llm.Role]string{llm.User: "Told:", llm.Assistant: "Said:"}[said.Role], said.Text)
		}
		for _, call := range said.Calls {
			parts = append(parts, fmt.Sprintf("Called %s %s, and got:", call.Name, call.Arguments), call.Result.Text)
		}
	}
	longest := fairShare(db.Map(parts, func(part string) int { return len(part) }), room)
	return strings.Join(db.Map(parts, func(part string) string {
		text, isOutside := prompt.Inside(part)
		short, cut := prompt.Shorten(text, longest)
		switch {
		case !cut:
			return part
		case isOutside:
			return prompt.Outside(short)
		default:
			return short
		}
	}), "\n")
}

// fairShare is the greatest length at which to cut parts so that together they fit the room.
func fairShare(lengths []int, room int) int {
	slices.Sort(lengths)
	for i, length := range lengths {
		if share := room / (len(lengths) - i); length > share {
			return share
		}
		room -= length
	}
	return room + slices.Max(append(lengths, 0))
}
