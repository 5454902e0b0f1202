package watch

import (
	"context"
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tenure/ent"
	entfinding "tenure/ent/finding"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/wire/llm"
)

const (
	// A feed's title and summary fit into this.
	itemLength   = 2400
	bytesPerCall = 60_000
	summaryLimit = 300
	missesShown  = 10
	replyTokens  = 4096
	// A reply has this much room for each item, so that it is whole even if all of them matter.
	tokensPerItem = 100
)

//go:embed assess.md
var system string

var languageNames = map[lang.Language]string{lang.English: "English", lang.German: "German"}

func (c Circumstances) language() lang.Language {
	return input.Or(c.Purse.Member.Language, c.Purse.Member.Edges.Brand.Language)
}

// portion is the first of the items that one call to a model has room for.
func portion(items []item, judge *ent.Model) []item {
	room, most := min(judge.ContextTokens, bytesPerCall), replyRoom(judge)/tokensPerItem
	for i, next := range items {
		if room -= min(len(next.Text), itemLength) + 10; i > 0 && (i >= most || room < 0) {
			return items[:i]
		}
	}
	return items
}

func replyRoom(judge *ent.Model) int { return min(replyTokens, judge.ContextTokens/4) }

// question shows a model the items, with the earlier hits that a person has called irrelevant.
func question(ctx context.Context, conn db.Conn, row *ent.Watch, c Circumstances, items []item) (llm.Request, error) {
	misses, err := conn.Finding.Query().Where(entfinding.WatchID(row.ID), entfinding.StateEQ(entfinding.StateIrrelevant)).
		Order(ent.Desc(entfinding.FieldID)).Limit(missesShown).All(ctx)
	lines := []string{"What matters: " + input.OneLine(*row.Criteria)}
	if len(misses) > 0 {
		lines = append(lines, "", "These were reported before and did not matter, so leave out their like:")
	}
	for _, miss := range misses {
		line := "- " + strconv.Quote(miss.Summary)
		if miss.Remark != nil {
			line += " The person said: " + input.OneLine(*miss.Remark)
		}
		lines = append(lines, line)
	}
	lines = append(lines, "", "New:")
	for i, next := range items {
		lines = append(lines, fmt.Sprintf("%d. %q", i+1, input.Clip(input.OneLine(next.Text), itemLength)))
	}
	lines = append(lines, "", "Write in "+languageNames[c.language()]+".")
	return llm.Request{
		System: strings.TrimSpace(system), Messages: []llm.Message{{Role: llm.User, Text: strings.Join(lines, "\n")}},
		MaxOutputTokens: replyRoom(c.Model),
	}, err
}

// match is an item that matters.
type match struct {
	item
	summary string
}

var (
	numbered = regexp.MustCompile(`(?i)^[\s>#*_-]*(?:item\s*)?(\d{1,3})[*_]*\s*[:.)–-][\s*_]+(\S.*)$`)
	nothing  = regexp.MustCompile(`(?i)^\W*(none\b|(nichts|keine|irrelevant|(not|nicht) relevant|does not matter)\W*$)`)
	thinking = regexp.MustCompile(`(?s)^.*</think>`)
)

// readVerdicts reports false for a reply that says neither which items matter nor that none does.
func readVerdicts(reply string, items []item) (matches []match, readable bool) {
	reply = strings.TrimSpace(thinking.ReplaceAllString(reply, ""))
	judged := map[int]bool{}
	for line := range strings.Lines(reply) {
		parts := numbered.FindStringSubmatch(strings.TrimSpace(line))
		if parts == nil {
			continue
		}
		number, _ := strconv.Atoi(parts[1]) // At most three digits.
		if number < 1 || number > len(items) {
			return nil, false
		}
		if summary := input.OneLine(parts[2]); !judged[number] && !nothing.MatchString(summary) {
			matches = append(matches, match{items[number-1], input.Clip(summary, summaryLimit)})
		}
		judged[number] = true
	}
	return matches, len(judged) > 0 || nothing.MatchString(reply)
}
