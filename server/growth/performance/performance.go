// Package performance sums up how members' work has gone. It only reads.
package performance

import (
	"context"
	"database/sql"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/verdict"
	"tenure/server/org/brand"
)

const (
	totalDays = 90
	weeks     = 12
)

// Figures are one member's work in one period.
type Figures struct {
	MemberID, From string

	Completed, Results, Questions              int
	LeadTimeSeconds                            *int
	Cost                                       money.Amount
	RatedGood, RatedBad, Approving, Objections int
	Asked, OnItsOwn, Lessons                   int
}

// CostPerTask is the cost for each completed task, or nil without one.
func (f *Figures) CostPerTask() *money.Amount {
	if f.Completed == 0 {
		return nil
	}
	return new(f.Cost / money.Amount(f.Completed))
}

// QuestionRate is questions as a share of questions and results.
func (f *Figures) QuestionRate() *float64 { return ratio(f.Questions, f.Questions+f.Results) }

// ApprovalRate is the share of decisions that were approving.
func (f *Figures) ApprovalRate() *float64 { return ratio(f.Approving, f.Approving+f.Objections) }

// AskedPerTask is how many decisions people were asked for, for each completed task.
func (f *Figures) AskedPerTask() *float64 { return ratio(f.Asked, f.Completed) }

func ratio(part, whole int) *float64 {
	if whole == 0 {
		return nil
	}
	return new(float64(part) / float64(whole))
}

// Performance is a member's last 90 days, and its last 12 weeks.
type Performance struct {
	Total *Figures
	Weeks []*Figures
}

// Of reads the performance of a member that the caller has been allowed to read.
func Of(ctx context.Context, conn db.Conn, owner *ent.Brand, memberID string) (*Performance, error) {
	today := brand.Local(owner, conn.Now)
	periods := []period{{today.AddDate(0, 0, 1-totalDays), totalDays}}
	monday := today.AddDate(0, 0, -(int(today.Weekday())+6)%7)
	for back := weeks - 1; back >= 0; back-- {
		periods = append(periods, period{monday.AddDate(0, 0, -7*back), 7})
	}
	figures, err := read(ctx, conn, []string{memberID}, periods)
	if err != nil {
		return nil, err
	}
	return &Performance{figures[0], figures[1:]}, nil
}

// period is a run of days on the brand's calendar.
type period struct {
	first time.Time
	days  int
}

// midnight begins the period's day of this number. PostgreSQL is not asked, since it may lack a zone's name.
func (p period) midnight(day int) time.Time {
	begins := time.Date(p.first.Year(), p.first.Month(), p.first.Day()+day, 0, 0, 0, 0, p.first.Location())
	if begins.Hour() == 23 { // The clocks skip this midnight.
		return begins.Add(time.Hour)
	}
	return begins
}

const figuresQuery = `
SELECT m.id, left(p.first, 10), done.*,
	(SELECT coalesce(sum(cost), 0)::bigint FROM subtotals WHERE member_id = m.id AND day >= left(p.first, 10) AND day < left(p.next, 10)),
	asked.*, judged.*,
	(SELECT count(*) FROM effects WHERE member_id = m.id AND created_at >= t.begins AND created_at < t.ends
		AND approval IS NULL AND state = 'DONE' AND type NOT IN ('READ', 'INTERNAL')),
	(SELECT count(*) FROM lessons WHERE member_id = m.id AND created_at >= t.begins AND created_at < t.ends AND NOT is_example)
FROM unnest($1::text[]) WITH ORDINALITY m(id, place), unnest($2::text[], $3::text[]) WITH ORDINALITY p(first, next, place),
	LATERAL (SELECT p.first::timestamptz AS begins, p.next::timestamptz AS ends) t,
	LATERAL (SELECT count(DISTINCT subject_id), count(*), round(percentile_cont(0.5) WITHIN GROUP (ORDER BY extract(epoch FROM since - created_at)))::bigint
		FROM entries WHERE member_id = m.id AND subject_kind = 'TASK' AND state = 'DONE' AND since >= t.begins AND since < t.ends) done,
	LATERAL (SELECT count(*), count(*) FILTER (WHERE kind = 'QUESTION')
		FROM decisions WHERE member_id = m.id AND created_at >= t.begins AND created_at < t.ends) asked,
	LATERAL (SELECT count(*) FILTER (WHERE kind = 'RATED_GOOD'), count(*) FILTER (WHERE kind = 'RATED_BAD'),
			count(*) FILTER (WHERE kind = ANY($4)), count(*) FILTER (WHERE kind = ANY($5))
		FROM verdicts WHERE member_id = m.id AND created_at >= t.begins AND created_at < t.ends AND NOT echo) judged
ORDER BY m.place, p.place`

func read(ctx context.Context, conn db.Conn, memberIDs []string, periods []period) (all []*Figures, err error) {
	args := []any{
		pq.Array(memberIDs), pq.Array(db.Map(periods, func(p period) string { return p.midnight(0).Format(time.RFC3339) })),
		pq.Array(db.Map(periods, func(p period) string { return p.midnight(p.days).Format(time.RFC3339) })), pq.Array(verdict.Favourable), pq.Array(verdict.Objections),
	}
	err = conn.Each(ctx, figuresQuery, args, func(rows *sql.Rows) error {
		f := &Figures{}
		all = append(all, f)
		return rows.Scan(&f.MemberID, &f.From, &f.Completed, &f.Results, &f.LeadTimeSeconds, &f.Cost, &f.Asked, &f.Questions,
			&f.RatedGood, &f.RatedBad, &f.Approving, &f.Objections, &f.OnItsOwn, &f.Lessons)
	})
	return all, err
}
