package graph

import (
	"context"
	"maps"
	"slices"

	"tenure/ent"
	entvisit "tenure/ent/visit"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/meter"
	"tenure/server/guard/permit"
	"tenure/server/wire/search"
	"tenure/server/work/crawl"
	"tenure/server/work/task"
	"tenure/server/work/web"
)

func (q query) WebSettings(ctx context.Context) (*view.WebSettings, error) {
	return readAsOperator(ctx, func(conn db.Conn) (*view.WebSettings, error) {
		settings, err := setting.Load(ctx, conn)
		if err != nil {
			return nil, err
		}
		providers, err := q.searchProviders(ctx, settings)
		chosen := settings.Web
		return &view.WebSettings{
			Provider: search.Provider(chosen.Provider), Providers: providers, HasBraveKey: len(chosen.SealedBraveKey) > 0, SearxngURL: input.OrNull(chosen.SearxngURL),
			BravePrice: chosen.BravePrice, AnthropicPrice: chosen.AnthropicPrice,
			SearchesPerDay: chosen.SearchesPerDay, PagesPerDay: chosen.PagesPerDay, WatchesPerMember: chosen.WatchesPerMember,
		}, err
	})
}

func (m mutation) UpdateWebSettings(ctx context.Context, in web.SettingsInput) (*view.WebSettings, error) {
	if _, err := confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return m.Watcher.Browser.UpdateSettings(ctx, tx, who, in) }); err != nil {
		return nil, err
	}
	return query(m).WebSettings(ctx)
}

func (r *root) searchProviders(ctx context.Context, settings setting.Settings) ([]search.Provider, error) {
	searchers, err := r.Watcher.Browser.Searchers(ctx, r.DB.Read(), settings)
	return db.Map(searchers, func(by meter.Searcher) search.Provider { return by.Endpoint.Provider }), err
}

func (mutation) SetWebAccess(ctx context.Context, memberID string, enabled bool) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return permit.Change(ctx, tx, who, memberID, func(_ *ent.Member, terms *permit.Terms) error {
			terms.SetScope(permit.Web, enabled)
			return nil
		})
	})
}

func (mutation) SetBlockedDomains(ctx context.Context, brandID string, domains []string) (*ent.Brand, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Brand, error) {
		return web.SetBlocked(ctx, tx, who, brandID, domains)
	})
}

func (memberResolver) WebAccess(ctx context.Context, m *ent.Member) (*view.WebAccess, error) {
	c, err := load(ctx).circumstances.Load(ctx, m.ID)
	if err != nil {
		return nil, err
	}
	providers, err := scopeOf(ctx).api.searchProviders(ctx, c.Settings)
	if err != nil {
		return nil, err
	}
	used, err := web.Used(ctx, scopeOf(ctx).db.Read(), c.Purse.Member)
	return &view.WebAccess{
		Enabled: c.Terms.Opens(permit.Web), Providers: providers,
		SearchesToday: used[string(entvisit.KindSearch)], SearchesPerDay: c.Settings.Web.SearchesPerDay,
		PagesToday: used[string(entvisit.KindPage)], PagesPerDay: c.Settings.Web.PagesPerDay,
	}, err
}

func (taskResolver) Sources(ctx context.Context, t *ent.Task) ([]*ent.Visit, error) {
	visible, err := load(ctx).tasksOfChain.Load(ctx, t.ChainID)
	if err != nil {
		return nil, err
	}
	return web.Sources(ctx, scopeOf(ctx).db.Read(), t.ChainID, task.WithParts(t.ID, visible))
}

func (query) SiteImports(ctx context.Context, brandID string) ([]*ent.Crawl, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Crawl, error) { return crawl.List(ctx, conn, who, brandID) })
}

func (mutation) ImportSite(ctx context.Context, brandID, address string) (*ent.Crawl, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Crawl, error) {
		return crawl.Start(ctx, tx, who, brandID, address)
	})
}

func (mutation) StopSiteImport(ctx context.Context, id string) (*ent.Crawl, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Crawl, error) { return crawl.Stop(ctx, tx, who, id) })
}

type siteImportResolver struct{}

func (*root) SiteImport() generated.SiteImportResolver { return siteImportResolver{} }

func (siteImportResolver) Found(_ context.Context, row *ent.Crawl) (int, error) {
	return len(row.Addresses), nil
}

func (siteImportResolver) Problems(ctx context.Context, row *ent.Crawl) ([]*view.SiteProblem, error) {
	return db.Map(slices.Sorted(maps.Keys(row.Problems)), func(address string) *view.SiteProblem {
		return &view.SiteProblem{Address: address, Text: say(ctx, *phrase.Decode(row.Problems[address]))}
	}), nil
}
