package view

import (
	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/wire/search"
)

// FindingConnection is a page of the list.
type FindingConnection struct{ db.List[*ent.Finding] }

// WebAccess is a member's use of the web.
type WebAccess struct {
	Enabled                       bool
	Providers                     []search.Provider
	SearchesToday, SearchesPerDay int
	PagesToday, PagesPerDay       int
}

// WebSettings is how members search, without the key.
type WebSettings struct {
	Provider                                      search.Provider
	Providers                                     []search.Provider
	HasBraveKey                                   bool
	SearxngURL                                    *string
	BravePrice, AnthropicPrice                    money.Amount
	SearchesPerDay, PagesPerDay, WatchesPerMember int
}

// SiteProblem is a page that could not be imported.
type SiteProblem struct{ Address, Text string }
