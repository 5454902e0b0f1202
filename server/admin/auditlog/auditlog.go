// Package auditlog reads the audit log, as pages and as a file. Both pass the same filter.
package auditlog

import (
	"context"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/auditevent"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/hours"
)

const (
	maxAction = 100
	maxSearch = 200
)

// The kinds of those who act, as the API spells them.
const (
	ByAI     = "AI"
	ByPerson = "PERSON"
	BySystem = "SYSTEM"
)

var actorKinds = map[string]predicate.AuditEvent{
	ByAI:     auditevent.ByAi(true),
	ByPerson: auditevent.And(auditevent.ByAi(false), auditevent.ActorIDNotNil()),
	BySystem: auditevent.ActorIDIsNil(),
}

// Filter narrows the log. Without a brand it is the installation's. The schema describes the fields.
type Filter struct {
	BrandID, SubjectID, ActorID *string
	By, Action, Search          *string
	From, Until, TimeZone       *string
}

// List reads the log, newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter, page db.Page) (db.List[*ent.AuditEvent], error) {
	query, _, err := filter.query(ctx, conn, who)
	if err != nil {
		return db.List[*ent.AuditEvent]{}, err
	}
	return db.Paginate(ctx, query, page, db.LatestFirst, func(event *ent.AuditEvent) string { return event.ID })
}

// query selects the events, if the actor may read them, and says in which zone their days begin.
func (f Filter) query(ctx context.Context, conn db.Conn, who *actor.Actor) (*ent.AuditEventQuery, *time.Location, error) {
	scope, refusal := auditevent.BrandIDIsNil(), who.RequireOperator()
	if f.BrandID != nil {
		scope, refusal = auditevent.BrandID(*f.BrandID), who.Require(*f.BrandID, actor.AuditView)
	}
	if refusal != nil {
		return nil, nil, refusal
	}
	zone, err := f.zone(ctx, conn, who)
	if err != nil {
		return nil, nil, err
	}
	var form input.Form
	query := conn.AuditEvent.Query().Where(scope).Where(f.matching(&form)...).Where(f.period(&form, zone)...)
	return query, zone, form.Err()
}

func (f Filter) zone(ctx context.Context, conn db.Conn, who *actor.Actor) (*time.Location, error) {
	if f.TimeZone != nil {
		if zone, known := hours.Zone(*f.TimeZone); known {
			return zone, nil
		}
		return nil, fault.Invalid("timeZone", "This time zone is unknown. Enter a name such as Europe/Berlin.")
	}
	if f.BrandID == nil {
		return time.UTC, nil
	}
	owner, err := brand.Get(ctx, conn, who, *f.BrandID)
	if err != nil {
		return nil, err
	}
	return brand.Local(owner, conn.Now).Location(), nil
}

func (f Filter) matching(form *input.Form) (all []predicate.AuditEvent) {
	if f.SubjectID != nil {
		all = append(all, auditevent.SubjectID(*f.SubjectID))
	}
	if f.ActorID != nil {
		all = append(all, auditevent.ActorID(*f.ActorID))
	}
	if f.By != nil {
		if kind, known := actorKinds[strings.ToUpper(*f.By)]; known {
			all = append(all, kind)
		} else {
			form.Check(fault.Invalid("by", "Choose AI, PERSON or SYSTEM."))
		}
	}
	if form.OptionalLine("action", &f.Action, maxAction); f.Action != nil {
		action := strings.ToLower(*f.Action)
		all = append(all, auditevent.Or(auditevent.Action(action), auditevent.ActionHasPrefix(action+".")))
	}
	// A private task's events have no name, so no search can tell what it is called.
	if form.OptionalLine("search", &f.Search, maxSearch); f.Search != nil && form.Err() == nil {
		for word := range strings.FieldsSeq(*f.Search) {
			all = append(all, auditevent.SubjectNameContainsFold(word))
		}
	}
	return all
}

func (f Filter) period(form *input.Form, zone *time.Location) (all []predicate.AuditEvent) {
	midnight := func(field, day string, daysLater int) time.Time {
		date, err := time.Parse(time.DateOnly, day)
		if err != nil {
			form.Check(fault.Invalid(field, "Enter a day of the calendar, such as 2027-03-31."))
		}
		date = date.AddDate(0, 0, daysLater)
		start := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, zone)
		if start.Day() != date.Day() { // The clocks skip this midnight.
			_, start = start.ZoneBounds()
		}
		return start
	}
	if f.From != nil {
		all = append(all, auditevent.CreatedAtGTE(midnight("from", *f.From, 0)))
	}
	if f.Until != nil {
		all = append(all, auditevent.CreatedAtLT(midnight("until", *f.Until, 1)))
	}
	if f.From != nil && f.Until != nil && *f.Until < *f.From {
		form.Check(fault.Invalid("until", "The last day cannot lie before the first one."))
	}
	return all
}
