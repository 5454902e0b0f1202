package web

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/wire/fetch"
	"tenure/server/wire/search"
)

const keyLimit = 200

// SettingsInput changes how members search. An empty key or address removes it.
type SettingsInput struct {
	Provider                                      *search.Provider
	BraveAPIKey, SearxngURL                       *string
	BravePrice, AnthropicPrice                    *money.Amount
	SearchesPerDay, PagesPerDay, WatchesPerMember *int
}

// UpdateSettings changes how members search, and refuses a choice with which nobody could.
func (b Browser) UpdateSettings(ctx context.Context, tx *db.Tx, who *actor.Actor, in SettingsInput) error {
	if err := who.RequireOperator(); err != nil {
		return err
	}
	settings, err := setting.Lock(ctx, tx)
	if err != nil {
		return err
	}
	before, chosen := fields(settings.Web), &settings.Web
	if err := b.apply(chosen, in); err != nil {
		return err
	}
	if _, hasRate := settings.Rate(priceCurrency); !hasRate && len(chosen.SealedBraveKey) > 0 && chosen.BravePrice > 0 {
		return fault.Invalid("bravePrice", "Search fees are in US dollars. Add an exchange rate for USD in the settings first.")
	}
	searchers, err := b.Searchers(ctx, tx.Conn, settings)
	if err != nil || len(searchers) == 0 && chosen.Provider != setting.AnyProvider {
		return cmp.Or(err, fault.Invalid("provider", "This provider lacks its key or its address, or an exchange rate for USD. Add that, or choose the automatic one."))
	}
	if err := setting.Save(ctx, tx, settings); err != nil {
		return err
	}
	after := fields(*chosen)
	if in.BraveAPIKey != nil && before["apiKey"] != "" && after["apiKey"] != "" {
		after["apiKey"] = "replaced"
	}
	return audit.Record(ctx, tx, who, audit.Event{Action: "settings.updated", SubjectID: settings.InstallationID, Before: before, After: after})
}

func (b Browser) apply(chosen *setting.Web, in SettingsInput) error {
	input.Replace(&chosen.Provider, (*string)(in.Provider))
	input.Replace(&chosen.BravePrice, in.BravePrice)
	input.Replace(&chosen.AnthropicPrice, in.AnthropicPrice)
	input.Replace(&chosen.SearchesPerDay, in.SearchesPerDay)
	input.Replace(&chosen.PagesPerDay, in.PagesPerDay)
	input.Replace(&chosen.WatchesPerMember, in.WatchesPerMember)
	var form input.Form
	form.Between("searchesPerDay", chosen.SearchesPerDay, 1, 1000)
	form.Between("pagesPerDay", chosen.PagesPerDay, 1, 1000)
	form.Between("watchesPerMember", chosen.WatchesPerMember, 1, 100)
	if in.BraveAPIKey != nil {
		if chosen.SealedBraveKey = nil; form.Key("braveApiKey", in.BraveAPIKey, keyLimit) {
			chosen.SealedBraveKey = b.Box.Seal(braveKeyPurpose, *in.BraveAPIKey)
		}
	}
	if in.SearxngURL != nil {
		if chosen.SearxngURL = ""; input.OneLine(*in.SearxngURL) != "" {
			address, err := fetch.CleanURL(*in.SearxngURL)
			if chosen.SearxngURL, _, _ = strings.Cut(address, "?"); err != nil {
				form.Check(fault.Invalid("searxngUrl", "%s", problems[fetch.BadAddress]))
			}
			chosen.SearxngURL = strings.TrimSuffix(strings.TrimSuffix(chosen.SearxngURL, "/"), "/search")
		}
	}
	return form.Err()
}

func fields(chosen setting.Web) audit.Fields {
	shown := audit.Fields{
		"provider": chosen.Provider, "searxngUrl": chosen.SearxngURL, "bravePrice": chosen.BravePrice.String(), "anthropicPrice": chosen.AnthropicPrice.String(),
		"searchesPerDay": strconv.Itoa(chosen.SearchesPerDay), "pagesPerDay": strconv.Itoa(chosen.PagesPerDay), "watchesPerMember": strconv.Itoa(chosen.WatchesPerMember),
	}
	if len(chosen.SealedBraveKey) > 0 {
		shown["apiKey"] = "stored"
	}
	return shown
}
