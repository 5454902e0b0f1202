package graph

import (
	"context"
	"strings"
	"time"

	"tenure/ent"
	entwatch "tenure/ent/watch"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/throttle"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/hours"
	"tenure/server/work/integration"
	"tenure/server/work/watch"
)

var (
	previews     = throttle.Limit{Name: "preview", Count: 120, Period: time.Minute, Strict: true}
	watchesAsked = throttle.Limit{Name: "watch-check", Count: 30, Period: time.Minute}
)

func (q query) PreviewSource(ctx context.Context, brandID string, kind entwatch.SourceType, source string) (*watch.Preview, error) {
	who, err := throttled(ctx, q.root, previews)
	if err != nil {
		return nil, err
	}
	return q.Watcher.PreviewSource(ctx, who, brandID, kind, source)
}

func (q query) PreviewOperation(ctx context.Context, memberID, tool string, arguments any) (*watch.Preview, error) {
	who, err := throttled(ctx, q.root, previews)
	if err != nil {
		return nil, err
	}
	return q.Watcher.PreviewOperation(ctx, who, memberID, tool, arguments)
}

func (m mutation) SaveWatch(ctx context.Context, in watch.Input) (*ent.Watch, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Watch, error) { return watch.Save(ctx, tx, who, m.Gate, in) })
}

func (mutation) PauseWatch(ctx context.Context, id string, paused bool) (*ent.Watch, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Watch, error) { return watch.Pause(ctx, tx, who, id, paused) })
}

func (m mutation) CheckWatch(ctx context.Context, id string) (*ent.Watch, error) {
	if _, err := throttled(ctx, m.root, watchesAsked); err != nil {
		return nil, err
	}
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Watch, error) { return watch.CheckNow(ctx, tx, who, id) })
}

func (mutation) DeleteWatch(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return watch.Delete(ctx, tx, who, id) })
}

func (memberResolver) Watches(ctx context.Context, m *ent.Member) ([]*ent.Watch, error) {
	return load(ctx).watchesOfMember.Load(ctx, m.ID)
}

func (memberResolver) ReadOperations(ctx context.Context, m *ent.Member, typed *string) (found []*view.MatchedOperation, err error) {
	catalogue, err := integration.CatalogueOf(ctx, scopeOf(ctx).db.Read(), m.BrandID)
	wanted := strings.ToLower(input.OneLine(input.Or(typed, "")))
	for _, row := range catalogue.Opened(m.Workspace) {
		next := &view.MatchedOperation{Tool: integration.ToolName(row.Edges.Integration, row), Title: row.Title, Reads: row.Class == string(permit.Read)}
		if next.Reads && len(found) < db.MaxPageSize && strings.Contains(strings.ToLower(next.Tool+" "+next.Title), wanted) {
			found = append(found, next)
		}
	}
	return found, err
}

type watchResolver struct{}

func (*root) Watch() generated.WatchResolver { return watchResolver{} }

func (watchResolver) Member(ctx context.Context, row *ent.Watch) (*ent.Member, error) {
	return load(ctx).member.Load(ctx, row.MemberID)
}

func (watchResolver) Owner(ctx context.Context, row *ent.Watch) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, row.OwnerID)
}

func (watchResolver) Title(ctx context.Context, row *ent.Watch) (string, error) {
	return watch.Title(ctx, scopeOf(ctx).db.Read(), row)
}

func (w watchResolver) Arguments(ctx context.Context, row *ent.Watch) (any, error) {
	if allowed, err := w.CanEdit(ctx, row); !allowed || row.Arguments == "" {
		return nil, err
	}
	return effect.Arguments(row.Arguments), nil
}

func (watchResolver) Threshold(_ context.Context, row *ent.Watch) (*watch.Threshold, error) {
	return watch.ThresholdOf(row), nil
}

func (watchResolver) Weekday(_ context.Context, row *ent.Watch) (time.Weekday, error) {
	return time.Weekday(row.Weekday), nil
}

func (watchResolver) TimeOfDay(_ context.Context, row *ent.Watch) (string, error) {
	return hours.FormatClock(row.Minute), nil
}

func (watchResolver) Channel(ctx context.Context, row *ent.Watch) (*ent.Channel, error) {
	return readableChannel(ctx, row.ChannelID)
}

func (watchResolver) Resting(ctx context.Context, row *ent.Watch) (*string, error) {
	return via(ctx, load(ctx).circumstances, row.MemberID, func(c watch.Circumstances) *string { return sayIfAny(ctx, c.Rest(row)) })
}

func (watchResolver) Checking(ctx context.Context, row *ent.Watch) (bool, error) {
	return row.Lease != "" || row.DueAt != nil && !row.DueAt.After(scopeOf(ctx).db.Read().Now), nil
}

func (watchResolver) Outcome(_ context.Context, row *ent.Watch) (*watch.Outcome, error) {
	return (*watch.Outcome)(input.OrNull(row.Outcome)), nil
}

func (watchResolver) Problem(ctx context.Context, row *ent.Watch) (*string, error) {
	return sayIfAny(ctx, phrase.Decode(row.Problem)), nil
}

func (watchResolver) LastFinding(ctx context.Context, row *ent.Watch) (*ent.Finding, error) {
	return load(ctx).lastFindingOfWatch.Load(ctx, row.ID)
}

func (watchResolver) CanEdit(ctx context.Context, row *ent.Watch) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) {
		return via(ctx, load(ctx).member, row.MemberID, func(m *ent.Member) bool { return watch.EditRefusal(who, m) == nil })
	})
}
