package trackrecord

import (
	"context"
	"slices"

	"tenure/ent"
	entmilestone "tenure/ent/milestone"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/jobprofile"
)

// Record reads one member's standings. They are derived from the verdicts whenever they are asked for,
// so a job that runs late, twice or beside another finds the same ones.
type Record struct {
	Settings setting.Settings
	Terms    permit.Terms

	conn     db.Conn
	memberID string
	profile  *jobprofile.Profile
	// restarts has the id of each area's latest "not now", and under the empty area that of the latest change of model.
	restarts map[verdict.Area]string
}

// Open reads what all of a member's standings rest on.
func Open(ctx context.Context, conn db.Conn, memberID string) (r Record, err error) {
	r = Record{conn: conn, memberID: memberID, restarts: map[verdict.Area]string{}}
	if r.Settings, err = setting.Load(ctx, conn); err != nil {
		return r, err
	}
	if r.Terms, err = permit.Load(ctx, conn, memberID); err != nil {
		return r, err
	}
	judged, err := conn.Member.Get(ctx, memberID)
	if err != nil {
		return r, err
	}
	r.profile = jobprofile.Of(judged)
	restarts, err := conn.Milestone.Query().
		Where(entmilestone.MemberID(memberID), entmilestone.KindIn(entmilestone.KindDeferred, entmilestone.KindModelChanged)).
		Order(entmilestone.ByID()).All(ctx)
	for _, restart := range restarts {
		r.restarts[AreaOf(restart)] = restart.ID
	}
	return r, err
}

// AreaOf is a milestone's area.
func AreaOf(row *ent.Milestone) verdict.Area {
	return verdict.Area{Effect: permit.Type(row.EffectType), Tool: row.Tool}
}

// Standing reads how the member stands in an area.
func (r Record) Standing(ctx context.Context, area verdict.Area) (s Standing, err error) {
	s = Standing{Area: area, Permission: r.Terms.RuleFor(area.Effect, area.Tool).Permission}
	s.OffTarget = r.profile != nil && !slices.Contains(r.profile.Targets, string(area.Effect))
	var streak *ent.VerdictQuery
	if streak, s.after, err = r.streak(ctx, area); err != nil {
		return s, err
	}
	if s.Streak, err = streak.Count(ctx); err != nil {
		return s, err
	}
	latest, err := r.newestFirst(area, slices.Concat(verdict.Approving, verdict.Objections)).Limit(r.Settings.PromotionWindow).
		Select(entverdict.FieldKind).Strings(ctx)
	s.Blemished = slices.ContainsFunc(latest, func(kind string) bool { return slices.Contains(verdict.Objections, entverdict.Kind(kind)) })
	if err != nil || !s.IsFree() {
		return s, err
	}
	objections, err := r.cases(area).Select(entverdict.FieldWorkID, entverdict.FieldEntryID, entverdict.FieldEcho).All(ctx)
	s.Cases = countCases(objections)
	return s, err
}

// countCases counts each action once. A bad rating names no action, so it is a case of its own only
// where nothing else of that work was objected to.
func countCases(objections []*ent.Verdict) (cases int) {
	for _, ofEntry := range db.Group(objections, func(row *ent.Verdict) string { return row.EntryID }) {
		named := slices.DeleteFunc(ofEntry, func(row *ent.Verdict) bool { return row.Echo })
		cases += max(1, len(db.Group(named, func(row *ent.Verdict) string { return row.WorkID })))
	}
	return cases
}

// streak queries the approving verdicts since the last objection, "not now" or loss of the freedom. Work
// that an earlier model did does not count, whenever it was judged.
func (r Record) streak(ctx context.Context, area verdict.Area) (_ *ent.VerdictQuery, after string, _ error) {
	objection, err := r.newestFirst(area, verdict.Objections).FirstID(ctx)
	after = max(objection, r.restarts[area], r.restarts[verdict.Area{}], r.Terms.MarkOf(area.Effect, area.Tool).Held)
	query := verdict.Of(r.conn, r.memberID, area).
		Where(entverdict.KindIn(verdict.Approving...), entverdict.IDGT(after), entverdict.WorkIDGT(r.restarts[verdict.Area{}]))
	return query, after, ent.MaskNotFound(err)
}

func (r Record) cases(area verdict.Area) *ent.VerdictQuery {
	return verdict.Of(r.conn, r.memberID, area).Where(
		entverdict.KindIn(verdict.Objections...), entverdict.Alone(true), entverdict.IDGT(r.Terms.MarkOf(area.Effect, area.Tool).Freed),
		entverdict.CreatedAtGTE(r.conn.Now.AddDate(0, 0, -r.Settings.DemotionDays)),
	)
}

func (r Record) newestFirst(area verdict.Area, kinds []entverdict.Kind) *ent.VerdictQuery {
	return verdict.Of(r.conn, r.memberID, area).Where(entverdict.KindIn(kinds...)).Order(ent.Desc(entverdict.FieldID))
}
