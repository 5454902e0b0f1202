package graph

import (
	"context"

	"tenure/ent"
	entverdict "tenure/ent/verdict"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/growth/performance"
	"tenure/server/growth/trackrecord"
)

func (query) TeamWeek(ctx context.Context, brandID string) ([]*performance.Week, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*performance.Week, error) {
		return performance.TeamWeek(ctx, conn, who, brandID)
	})
}

func (memberResolver) Performance(ctx context.Context, m *ent.Member) (*performance.Performance, error) {
	owner, err := load(ctx).brand.Load(ctx, m.BrandID)
	if err != nil {
		return nil, err
	}
	return performance.Of(ctx, scopeOf(ctx).db.Read(), owner, m.ID)
}

func (memberResolver) TrackRecord(ctx context.Context, m *ent.Member) ([]*view.Area, error) {
	lines, err := trackrecord.Overview(ctx, scopeOf(ctx).db.Read(), m.ID)
	return db.Map(lines, func(line *trackrecord.Line) *view.Area {
		n := line.Counts
		area := &view.Area{
			Effect: line.Effect, Tool: input.OrNull(line.Tool), Title: say(ctx, line.Title), Permission: line.Permission,
			Approved: n[entverdict.KindApproved], Changed: n[entverdict.KindChanged], Rejected: n[entverdict.KindRejected],
			Accepted: n[entverdict.KindAccepted], Returned: n[entverdict.KindReturned] + n[entverdict.KindReopened],
			RatedGood: n[entverdict.KindRatedGood], RatedBad: n[entverdict.KindRatedBad], Corrected: n[entverdict.KindCorrected],
			OnItsOwn: line.OnItsOwn, CheckedFine: n[entverdict.KindCheckFine], Objected: n[entverdict.KindCheckObjected],
			Streak: line.Streak, Cases: line.Cases,
		}
		if line.CanRise() {
			area.StreakNeeded = &line.Settings.PromotionStreak
		}
		if line.IsFree() {
			area.SpotCheckPercent, area.CasesAllowed = new(100*float64(line.Share(line.Settings))/trackrecord.Whole), &line.Settings.DemotionCases
		}
		return area
	}), err
}
