package setting

import "tenure/server/base/money"

// Web is how members search, and how much.
type Web struct {
	// Provider is one search provider's name, or AUTO.
	Provider       string `json:"provider"`
	SealedBraveKey []byte `json:"sealedBraveKey"`
	SearxngURL     string `json:"searxngUrl"`
	// The prices are US dollars for a thousand searches.
	BravePrice     money.Amount `json:"bravePrice"`
	AnthropicPrice money.Amount `json:"anthropicPrice"`

	SearchesPerDay   int `json:"searchesPerDay"`
	PagesPerDay      int `json:"pagesPerDay"`
	WatchesPerMember int `json:"watchesPerMember"`
}

// AnyProvider lets whichever search provider is set up search.
const AnyProvider = "AUTO"

func webDefaults() Web {
	return Web{Provider: AnyProvider, BravePrice: 5 * money.Unit, AnthropicPrice: 10 * money.Unit, SearchesPerDay: 50, PagesPerDay: 100, WatchesPerMember: 20}
}
