package delegation

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"tenure/ent"
	"tenure/ent/calendar"
	entdelegation "tenure/ent/delegation"
	"tenure/ent/mailbox"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/org/member"
)

var (
	errRevoked = fault.Conflict("This delegated access has ended. Grant a new one instead.")
	narrowed   = phrase.New("The delegated access has changed since this step was proposed.")
)

// Terms are what a person opens to a member, and what they keep to themselves.
type Terms struct {
	MailboxIDs                     []string
	Calendar                       bool
	PrivateFolders, PrivateSenders []string
}

// HasCalendar reports whether a person has connected a calendar in a brand.
func HasCalendar(ctx context.Context, conn db.Conn, brandID, personID string) (bool, error) {
	return conn.Calendar.Query().Where(calendar.BrandID(brandID), calendar.OwnerID(personID)).Exist(ctx)
}

// Grant lets a member into the actor's own mailboxes and calendar, from now on.
func Grant(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string, terms Terms) (*ent.Delegation, error) {
	assistant, err := member.Get(ctx, tx.Conn, who, memberID)
	if err != nil {
		return nil, err
	}
	if _, err := brand.Lock(ctx, tx, who, assistant.BrandID, actor.AccessDelegate); err != nil {
		return nil, err
	}
	if assistant, err = tx.Member.Get(ctx, memberID); err != nil { // It may have been archived while this waited.
		return nil, err
	}
	exists, err := Active(tx.Conn).Where(entdelegation.MemberID(memberID), entdelegation.PersonID(who.ID)).Exist(ctx)
	switch {
	case err != nil:
		return nil, err
	case assistant.Standing == entmember.StandingArchived:
		return nil, fault.Conflict("An archived AI team member cannot be given access.")
	case assistant.OutsideSince != nil:
		return nil, fault.Conflict("This AI team member works through an outside runtime, so your mail and calendar would leave this installation. Choose another one.")
	case exists:
		return nil, fault.Conflict("This AI team member already has your delegated access. Change that one instead.")
	}
	if err := member.MayAddress(who, assistant); err != nil {
		return nil, err
	}
	if err := terms.check(ctx, tx.Conn, assistant.BrandID, who.ID); err != nil {
		return nil, err
	}
	row, err := tx.Delegation.Create().SetCreatedAt(tx.Now).SetBrandID(assistant.BrandID).SetMemberID(memberID).SetPersonID(who.ID).
		SetMailboxes(terms.openings(tx, nil)).SetCalendar(terms.Calendar).SetPrivateFolders(terms.PrivateFolders).SetPrivateSenders(terms.PrivateSenders).Save(ctx)
	if err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, row, audit.Event{Action: "delegation.granted", After: fields(row)})
}

// Change replaces the terms of the actor's own delegation. What they no longer cover leaves the view at once.
func Change(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, terms Terms) (*ent.Delegation, error) {
	former, err := Own(ctx, tx.Conn, who, id)
	if err != nil {
		return nil, err
	}
	if former, err = lock(ctx, tx, who, former, actor.AccessDelegate); err != nil {
		return nil, err
	}
	if former.RevokedAt != nil {
		return nil, errRevoked
	}
	if err := terms.check(ctx, tx.Conn, former.BrandID, who.ID); err != nil {
		return nil, err
	}
	row, err := tx.Delegation.UpdateOne(former).SetMailboxes(terms.openings(tx, former.Mailboxes)).SetCalendar(terms.Calendar).
		SetPrivateFolders(terms.PrivateFolders).SetPrivateSenders(terms.PrivateSenders).Save(ctx)
	if err != nil {
		return nil, err
	}
	if narrows(former, row) {
		err = db.Steps(
			func() error { return removeUncovered(ctx, tx, row) },
			func() error { return effect.WithdrawOfSystem(ctx, tx, row.ID, narrowed) },
		)
	}
	if err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, row, audit.Event{Action: "delegation.changed", Before: fields(former), After: fields(row)})
}

// lock takes the brand's lock, which every change of rights holds too, and then the delegation's.
func lock(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Delegation, rights ...actor.Right) (*ent.Delegation, error) {
	if _, err := brand.Lock(ctx, tx, who, row.BrandID, rights...); err != nil {
		return nil, err
	}
	return db.Found(tx.Delegation.Query().Where(entdelegation.ID(row.ID)).ForUpdate().Only(ctx))
}

func (t *Terms) check(ctx context.Context, conn db.Conn, brandID, personID string) error {
	const field = "mailboxIds"
	own, err := conn.Mailbox.Query().Where(mailbox.BrandID(brandID), mailbox.OwnerID(personID)).IDs(ctx)
	if err != nil {
		return err
	}
	hasCalendar, err := HasCalendar(ctx, conn, brandID, personID)
	switch {
	case err != nil:
		return err
	case !containsAll(own, t.MailboxIDs):
		return fault.Invalid(field, "Choose only mailboxes that you have connected yourself.")
	case t.Calendar && !hasCalendar:
		return fault.Invalid("calendar", "Connect your calendar first, in the settings.")
	case !t.Calendar && len(t.MailboxIDs) == 0:
		return fault.Invalid(field, "Choose a mailbox or the calendar.")
	}
	var form input.Form
	cleanFolders(&form, &t.PrivateFolders)
	cleanSenders(&form, &t.PrivateSenders)
	return form.Err()
}

// openings keeps the time of a mailbox that stays open. Another opens now, so that it shows no backlog.
func (t *Terms) openings(tx *db.Tx, former map[string]int64) map[string]int64 {
	openings := map[string]int64{}
	for _, id := range t.MailboxIDs {
		if openings[id] = former[id]; openings[id] == 0 {
			openings[id] = tx.Now.Unix()
		}
	}
	return openings
}

func narrows(former, next *ent.Delegation) bool {
	return former.Calendar && !next.Calendar || !containsAll(MailboxIDs(next), MailboxIDs(former)) ||
		!containsAll(former.PrivateFolders, next.PrivateFolders) || !containsAll(former.PrivateSenders, next.PrivateSenders)
}

// MailboxIDs lists the mailboxes that a delegation opens, oldest first.
func MailboxIDs(row *ent.Delegation) []string { return slices.Sorted(maps.Keys(row.Mailboxes)) }

func containsAll(all, some []string) bool {
	return !slices.ContainsFunc(some, func(one string) bool { return !slices.Contains(all, one) })
}

// fields say that there is access, and nothing of addresses or private areas.
func fields(row *ent.Delegation) audit.Fields {
	return audit.Fields{"mailboxes": strconv.Itoa(len(row.Mailboxes)), "calendar": strconv.FormatBool(row.Calendar)}
}

// record logs under the member.
func record(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Delegation, event audit.Event) error {
	live.Touch(tx, row.PersonID)
	account, err := tx.Member.Query().Where(entmember.ID(row.MemberID)).QueryAccount().Only(ctx)
	if err != nil {
		return err
	}
	event.BrandID, event.SubjectID, event.SubjectName = row.BrandID, row.MemberID, account.Name
	return audit.Record(ctx, tx, who, event)
}
