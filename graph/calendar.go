package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/preview"
	wire "tenure/server/wire/calendar"
	"tenure/server/work/calendar"
)

func (q query) MyCalendar(ctx context.Context, brandID string) (*view.Calendar, error) {
	row, err := read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Calendar, error) {
		return calendar.Own(ctx, conn, who, brandID)
	})
	if row == nil {
		return nil, err
	}
	return q.describeCalendar(ctx, row)
}

func (m mutation) FindCalendars(ctx context.Context, in calendar.Input) ([]*wire.Found, error) {
	found, err := rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) ([]wire.Found, error) { return m.Diary.Find(ctx, who, in) })
	return pointers(found), err
}

func (m mutation) SaveCalendar(ctx context.Context, in calendar.Input) (*view.Calendar, error) {
	row, err := rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*ent.Calendar, error) { return m.Diary.Save(ctx, who, in) })
	if err != nil {
		return nil, err
	}
	return m.describeCalendar(ctx, row)
}

func (m mutation) TestCalendar(ctx context.Context, brandID string) (*view.CalendarTest, error) {
	trial, err := rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*calendar.Trial, error) { return m.Diary.Test(ctx, who, brandID) })
	if err != nil {
		return nil, err
	}
	return &view.CalendarTest{Works: trial.Works, Partial: trial.Partial, Text: say(ctx, trial.Text), Events: trial.Events}, nil
}

func (mutation) RemoveCalendar(ctx context.Context, brandID string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return calendar.Remove(ctx, tx, who, brandID) })
}

func (r *root) describeCalendar(ctx context.Context, row *ent.Calendar) (*view.Calendar, error) {
	login, err := r.describeLogin(ctx, row.LoginID)
	return &view.Calendar{
		ID: row.ID, Kind: calendar.Kind(row.Kind), Name: row.Name, URL: row.URL, Username: row.Username, TimeZone: row.TimeZone, Login: login,
		Trouble: trouble(input.Or(sayIfAny(ctx, phrase.Decode(row.Trouble)), ""), row.TroubleSince),
	}, err
}

func (approvalResolver) Meeting(ctx context.Context, a *view.Approval) (*view.MeetingPreview, error) {
	meeting, err := calendar.Proposed(ctx, scopeOf(ctx).db.Read(), a.Effect)
	if meeting == nil {
		return nil, err
	}
	situation, err := load(ctx).situation.Load(ctx, a.MemberID)
	if err != nil {
		return nil, err
	}
	show := func(text string) string { return preview.Show(text, a.Revealed) }
	return &view.MeetingPreview{
		Title: show(meeting.Title), Place: input.OrNull(show(meeting.Place)), Notes: input.OrNull(show(meeting.Notes)), Attendees: db.Map(meeting.Attendees, show),
		Start: meeting.Start, End: meeting.End, AllDay: meeting.AllDay, TimeZone: meeting.Start.Location().String(), Was: meeting.Was,
		Notice: input.OrNull(meeting.Notice(situation.Member, situation.Member.Edges.Account.Name)),
	}, nil
}
