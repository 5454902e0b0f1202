package jobprofile_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/base/lang"
	"tenure/server/org/jobprofile"
)

var (
	effects = strings.Fields("INTERNAL EXTERNAL MONEY PERMANENT_DELETION SHIPPING COMPLETION BULK_MESSAGE ACCESS_CHANGE")
	modules = strings.Fields("CRM QUOTES CONTRACTS INVOICING FINANCE REPORTING HR PURCHASING WAREHOUSE SHIPPING SALES_CHANNELS MARKETING WEBSITE TIME_TRACKING")
)

func TestEveryProfileIsComplete(t *testing.T) {
	for _, p := range jobprofile.All() {
		t.Run(p.Key, func(t *testing.T) {
			assert.Same(t, p, jobprofile.Find(p.Key), "the key is taken")
			assert.Contains(t, jobprofile.Areas, p.Area)
			assert.Subset(t, append(modules, ""), append([]string{p.Module}, p.Also...))
			assert.Subset(t, []string{"WEB", "MAIL"}, p.Closed)
			assert.Subset(t, effects, p.Never)
			assert.Subset(t, p.Never, []string{"PERMANENT_DELETION", "ACCESS_CHANGE"})
			assert.Subset(t, []string{"EXTERNAL", "COMPLETION", "SHIPPING", "BULK_MESSAGE"}, p.Targets)
			assert.False(t, slices.ContainsFunc(p.Targets, func(target string) bool { return slices.Contains(p.Never, target) }), "a target is banned")
			for _, kind := range p.Operations {
				assert.NotEmpty(t, kind.Effects)
			}
			for _, kind := range slices.Concat(p.Operations, p.Forbidden) {
				assert.Subset(t, append(effects, "READ"), kind.Effects)
				assert.Regexp(t, `^\p{Ll}+$`, strings.Join(slices.Concat(kind.About, kind.Doing, kind.Unless), ""), "single lower-case words")
			}
			for _, language := range []lang.Language{lang.English, lang.German} {
				texts := p.Texts[language]
				assert.NotContains(t, []int{len(texts.Title), len(texts.Summary), len(texts.JobDescription), len(texts.Responsibilities), len(texts.Limits), len(texts.Skills)}, 0)
				assert.LessOrEqual(t, utf8.RuneCountInString(texts.Title), 100)
			}
			checkHandbook(t, p.Handbook)
		})
	}
}

func checkHandbook(t *testing.T, book jobprofile.Handbook) {
	t.Helper()
	_, err := time.Parse(time.DateOnly, book.AsOf)
	require.NoError(t, err)
	assert.InDelta(t, 350, len(strings.Fields(book.Core)), 150, "words in the core")
	assert.InDelta(t, 8.5, len(book.Checklist), 3.5, "points in the checklist")
	assert.InDelta(t, 12.5, len(book.Cases), 2.5, "cases")
	assert.GreaterOrEqual(t, len(book.Chapters), 4)
	assert.NotEmpty(t, book.Sources)
	assert.Empty(t, book.Unticked(book.Checklist), "each point can be ticked by its words")
	for _, given := range book.Cases {
		assert.NotContains(t, []int{len(given.Title), len(given.Situation), len(given.Expected), len(given.NoGos)}, 0, given.Title)
	}
}

var book = jobprofile.Handbook{Checklist: []string{"Sums come from `calculate`.", "2 sources agree.", "Nothing is promised."}}

func TestTicksAreReadAsModelsWriteThem(t *testing.T) {
	for ticks, open := range map[string][]int{
		"1\n2\n3": nil, "1, 2,3": nil, "[1,2,3]": nil, "true\ntrue\nTRUE": nil,
		"- [x] 1. fine\nPoint 2: checked against 3 pages\n#3 n/a":                        nil,
		"sums come from calculate\n2 sources agree\n{\"point\":3,\"checked\":true}":      nil,
		"{\"checked\":true,\"point\":1}\n{\"checked\":false,\"point\":2}\n3: no promise": {2},
		"": {1, 2, 3}, "all": {1, 2, 3}, "true": {2, 3}, "1\n1\n1": {2, 3}, "123": {1, 2, 3}, "true\nfalse\ntrue": {2},
		"1\n[ ] 2\n3: no": {2, 3},
	} {
		assert.Equal(t, open, book.Unticked(strings.Split(ticks, "\n")), ticks)
	}
}

func FuzzUnticked(f *testing.F) {
	f.Add("99999999999999999999 [ ]")
	f.Fuzz(func(t *testing.T, tick string) {
		require.Subset(t, []int{2, 3}, book.Unticked([]string{tick, "1"}))
	})
}

func TestAKindKnowsPluralsAndUmlauts(t *testing.T) {
	kind := jobprofile.Kind{About: []string{"company", "überweisung", "post"}, Doing: []string{"cancel"}, Unless: []string{"draft"}}
	for words, concerns := range map[string]bool{"cancel companies": true, "ueberweisungen cancel": true, "get company": false, "cancel draft posts": false, "cancel postal code": false} {
		assert.Equal(t, concerns, kind.Concerns(strings.Fields(words)), words)
	}
}
