// Package search asks a search provider, and tells which queries must not reach one.
package search

import (
	"context"
	"strings"
	"unicode/utf8"

	"tenure/server/base/lang"
	"tenure/server/wire/fetch"
	"tenure/server/wire/llm"
	"tenure/server/wire/page"
)

const (
	// MaxQueryRunes and MaxQueryWords are Brave's limits. They hold for all, so that any provider can stand in for another.
	MaxQueryRunes = 400
	MaxQueryWords = 50

	maxResults      = 10
	maxTitleRunes   = 300
	maxSnippetRunes = 600
	maxDateRunes    = 40
	maxMessageRunes = 400
)

// Provider is who searches.
type Provider string

// The providers that Tenure can ask.
const (
	Brave     Provider = "BRAVE"
	Anthropic Provider = "ANTHROPIC"
	SearXNG   Provider = "SEARXNG"
)

// Endpoint says where a provider lives. An empty BaseURL is the maker's own, which SearXNG lacks. An
// admin chooses the address, so it may be private. Model is for Anthropic alone.
type Endpoint struct {
	Provider            Provider
	BaseURL, Key, Model string
}

// Result is one hit, in plain text and with a cleaned address. Snippet and Date may be empty. Date is
// a day such as 2026-03-01, or the provider's words, such as "3 days ago".
type Result struct{ Title, URL, Snippet, Date string }

// Answer is what a search found and used.
type Answer struct {
	// Results are at most ten, each address once.
	Results []Result
	// Searches is how many the provider bills.
	Searches int
	// Usage is nil unless the provider reported tokens.
	Usage *llm.Usage
}

var providers = map[Provider]func(context.Context, Endpoint, string, lang.Language) (Answer, *llm.Error){
	Brave: askBrave, Anthropic: askAnthropic, SearXNG: askSearXNG,
}

// Do makes one request and never retries. Every failure is an *llm.Error that does not hold the key.
// A failed search still reports the Searches and Usage that the provider named.
func Do(ctx context.Context, e Endpoint, query string, language lang.Language) (Answer, error) {
	e.Key, e.Model = strings.TrimSpace(e.Key), strings.TrimSpace(e.Model)
	answer, failure := ask(ctx, e, strings.Fields(query), language)
	if failure != nil {
		if e.Key != "" {
			failure.Message = strings.ReplaceAll(failure.Message, e.Key, "•••")
		}
		failure.Message = page.Plain(failure.Message, maxMessageRunes)
		return Answer{Searches: answer.Searches, Usage: answer.Usage}, failure
	}
	answer.Results = cleaned(answer.Results)
	return answer, nil
}

func ask(ctx context.Context, e Endpoint, words []string, language lang.Language) (Answer, *llm.Error) {
	provider, query := providers[e.Provider], strings.Join(words, " ")
	switch {
	case provider == nil:
		return Answer{}, failed(llm.UnknownModel, "unknown search provider %q", e.Provider)
	case query == "", len(words) > MaxQueryWords, utf8.RuneCountInString(query) > MaxQueryRunes:
		return Answer{}, failed(llm.Rejected, "a query needs 1 to %d words and at most %d characters", MaxQueryWords, MaxQueryRunes)
	case strings.ContainsFunc(e.Key, func(r rune) bool { return r < ' ' || r > '~' }):
		return Answer{}, failed(llm.BadKey, "the API key holds a line break or another character that no key has")
	}
	return provider(ctx, e, query, language)
}

func cleaned(results []Result) []Result {
	var kept []Result
	seen := map[string]bool{"": true}
	for _, result := range results {
		address := fetch.Resolve("", result.URL)
		if seen[address] {
			continue
		}
		date := result.Date
		if len(date) > len("2006-01-02") && date[4] == '-' && date[7] == '-' {
			date = date[:len("2006-01-02")]
		}
		seen[address], kept = true, append(kept, Result{
			Title: page.Plain(result.Title, maxTitleRunes), URL: address,
			Snippet: page.Plain(result.Snippet, maxSnippetRunes), Date: page.Plain(date, maxDateRunes),
		})
		if len(kept) == maxResults {
			break
		}
	}
	return kept
}
