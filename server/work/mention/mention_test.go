package mention_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/work/mention"
)

var team = []mention.Candidate{
	{ID: "lisa", Name: "Lisa Meyer", IsAI: true},
	{ID: "jorg", Name: "Jörg Groß"},
	{ID: "tom-b", Name: "Tom Berg"},
	{ID: "tom-o", Name: "Tom O'Neil"},
	{ID: "max", Name: "Max"},
	{ID: "max-ai", Name: "Max Roth", IsAI: true},
	{ID: "eva-ai", Name: "Eva", IsAI: true},
	{ID: "eva", Name: "Eva Lind"},
	{ID: "kim-ai", Name: "Kim Lee", IsAI: true},
	{ID: "kim", Name: "Kim Lee"},
	{ID: "ana-1", Name: "Ana Silva"},
	{ID: "ana-2", Name: "Ana Silva"},
	{ID: "ipek", Name: "İpek Işık"},
	{ID: "nameless", Name: " "},
}

func TestMentionsAreFoundAsPeopleWriteThem(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"@Lisa, look": "lisa", "@lisa's idea": "lisa", "(@LISA MEYER).": "lisa", "**@Lisa**": "lisa", "_@Lisa_": "lisa",
		"# Plan\n- @Lisa": "lisa", "> old\n\n@Lisa": "lisa", "<b>@Lisa</b>": "lisa", "@Lisa - go": "lisa",
		"@JÖRG GROSS": "jorg", "@Jo\u0308rg": "jorg", "@ipek IŞIK": "ipek", "@Tom \u00a0Berg": "tom-b", "@Tom O’Neil": "tom-o",
		"@Max": "max", "@Max Roth": "max-ai", "@Max Rothe": "max", "@Max\nRoth": "max", "@Max `x` Roth": "max", "@Eva": "eva",
		"@Kim": "kim", "@Kim Lee": "kim", "@Ana Silva": "ana-1 ana-2", "@Jörg/@Lisa, @Jörg Groß": "jorg lisa",
	} {
		ids, ambiguous := mention.Find(text, team)
		assert.Equal(t, strings.Fields(want), ids, text)
		assert.Empty(t, ambiguous, text)
	}
}

func TestOtherUsesOfTheAtSignMentionNobody(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"Lisa", "@ Lisa", "@Lisandro", "@Lisa-Marie", "@Lisa_2", "@Lisa\u0301", "info@lisa", "info@lisa.example", "@lisa@example.org",
		"https://example.org/@Lisa", "example.org/a/@Lisa", "[@Lisa](https://example.org)", "![@Lisa](a.png)", "<https://example.org/@Lisa>",
		"`@Lisa`", "```\n@Lisa\n```", "    @Lisa", "> @Lisa", "- > @Tom",
	} {
		ids, ambiguous := mention.Find(text, team)
		assert.Empty(t, ids, text)
		assert.Empty(t, ambiguous, text)
	}
}

func TestASharedFirstNameIsReportedOnce(t *testing.T) {
	t.Parallel()
	ids, ambiguous := mention.Find("@tom and @Lisa, then @Tom again", team)
	assert.Equal(t, []string{"lisa"}, ids)
	assert.Equal(t, []mention.Ambiguity{{Written: "tom", Names: []string{"Tom Berg", "Tom O'Neil"}}}, ambiguous)
}

func TestAnyoneCanBeMentionedByTheirWholeName(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`[\p{Lu}\p{Lo}]\p{Ll}{0,6}([ '-]\p{Lu}\p{Ll}{1,6}){0,3}`).Draw(t, "name")
		ids, _ := mention.Find("Thanks, @"+name+"!", append(slices.Clone(team), mention.Candidate{ID: "new", Name: name}))
		require.Contains(t, ids, "new")
	})
}

func TestTangledMarkdownIsReadQuickly(t *testing.T) {
	t.Parallel()
	for _, tangle := range []string{
		strings.Repeat("- ", 25_000) + "a" + strings.Repeat("\n", 25_000),
		strings.Repeat("[a](", 25_000),
		strings.Repeat("[", 50_000) + strings.Repeat("]", 50_000),
		strings.Repeat(">", 100_000),
	} {
		start := time.Now()
		ids, _ := mention.Find(tangle+"\n\n@Lisa", team)
		require.Equal(t, []string{"lisa"}, ids)
		require.Less(t, time.Since(start), 10*time.Second)
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{"@Lisa and @Tom", "> @Kim\n\n- `a` [b](c) @Ana Silva", "```\n@Max"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ids, _ := mention.Find("@Lisa\n\n"+text, team)
		require.Equal(t, "lisa", ids[0])
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(ids))), len(ids))
	})
}
