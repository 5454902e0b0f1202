package pricelist_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm/pricelist"
)

func TestNamesAreFoundAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		" Claude Opus  5.6\n":        "claude-opus-5-6",
		"claude-sonnet-5-6-20261221": "claude-sonnet-5-6",
		"GPT-6.2 Sol":                "gpt-6.2-sol",
		"gpt-6-luna-2026-09-22":      "gpt-6-luna",
	} {
		entry, found := pricelist.Find(typed)
		require.True(t, found, typed)
		require.Equal(t, want, entry.Name)
	}
}

func TestARelativeDoesNotBorrowAPrice(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"", "claude-opus-5", "claude-opus-5-6-fast", "gpt-6.2-sol-pro", "gpt-6-luna-2026"} {
		_, found := pricelist.Find(name)
		require.False(t, found, name)
	}
}

func TestEveryEntryIsPlausibleAndFoundByItsName(t *testing.T) {
	t.Parallel()
	for _, entry := range pricelist.All() {
		found, _ := pricelist.Find(entry.Name)
		require.Equal(t, entry, found)
		if entry.Embeds {
			require.Positive(t, entry.Input, entry.Name)
			continue
		}
		require.IsIncreasing(t, []int64{0, entry.CacheRead, entry.Input, entry.CacheWrite, entry.Output}, entry.Name)
		require.Less(t, entry.LongFrom, entry.ContextTokens, entry.Name)
		require.Equal(t, entry.LongFrom > 0, entry.LongInput > entry.Input && entry.LongOutput > entry.Output, entry.Name)
	}
}
