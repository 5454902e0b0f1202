package calendar

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/access"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/effect"
	wire "tenure/server/wire/calendar"
	"tenure/server/wire/operation"
	"tenure/server/work/delegation"
)

// The tools' names.
const (
	ReadTool  = "proxy_calendar_read"
	SlotsTool = "proxy_calendar_slots"
	EventTool = "proxy_calendar_event"
)

var errNotDelegated = fault.Forbidden("The delegated access does not cover the calendar. Only the person represented can change that.")

// proxy is a member at work in the calendar of the person whose task it is.
type proxy struct {
	*opened
	by      effect.Doer
	granted *ent.Delegation
}

// Plan implements effect.Executor. The task alone says whose calendar it is.
func (d Diary) Plan(ctx context.Context, conn db.Conn, by effect.Doer, tool string, arguments operation.Arguments) (plan *effect.Plan, err error) {
	p := proxy{by: by}
	if p.granted, err = grantFor(ctx, conn, by); err != nil {
		return nil, err
	}
	if p.opened, err = d.open(ctx, conn, p.granted.BrandID, p.granted.PersonID); err != nil {
		return nil, err
	}
	switch tool {
	case ReadTool:
		plan, err = p.planAgenda(conn, arguments)
	case SlotsTool:
		plan, err = p.planSlots(conn, arguments)
	default:
		plan, err = p.planMeeting(ctx, conn, arguments)
	}
	if err != nil {
		return nil, err
	}
	plan.SystemID, plan.Classified, plan.Fingerprint = p.granted.ID, true, effect.Fingerprint(p.granted.ID, identity(p.row))
	return plan, nil
}

func grantFor(ctx context.Context, conn db.Conn, by effect.Doer) (*ent.Delegation, error) {
	if by.Task.ConfidantID == nil {
		return nil, delegation.ErrNone
	}
	granted, err := delegation.Require(ctx, conn, by.Member.ID, *by.Task.ConfidantID)
	if err == nil && !granted.Calendar {
		return nil, errNotDelegated
	}
	return granted, err
}

// disclose ends a read. Nothing is shown that was not logged, or whose access ended while it was fetched.
func (p proxy) disclose(ctx context.Context, action access.Action, write func(db.Conn, proxy) (string, error)) operation.Result {
	body, err := db.Write(ctx, p.Vault.DB, func(tx *db.Tx) (_ string, err error) {
		if p.granted, err = grantFor(ctx, tx.Conn, p.by); err != nil {
			return "", err
		}
		if err := delegation.Log(ctx, tx, p.granted, action, p.by.Task.ID); err != nil {
			return "", err
		}
		return write(tx.Conn, p)
	})
	switch {
	case fault.From(err) != nil:
		return failed(err.Error())
	case err != nil:
		return unread("Try it again.")
	}
	return operation.Result{Outcome: operation.Done, Body: body}
}

func failed(problem string) operation.Result {
	return operation.Result{Outcome: operation.Failed, Problem: problem}
}

func unread(why string) operation.Result {
	return failed("The calendar could not be read, so take no time for free. " + why)
}

func (p proxy) isPrivateSender(address string) bool {
	return delegation.HasPrivateSender(p.granted, address)
}

// isPrivate covers a meeting with a private sender too, since it would tell what their mail does.
func (p proxy) isPrivate(event wire.Event) bool {
	return event.Private || slices.ContainsFunc(p.others(append([]string{event.Organizer}, event.Attendees...)), p.isPrivateSender)
}

// others leaves the owner out of a list of addresses.
func (p proxy) others(addresses []string) []string {
	return slices.DeleteFunc(slices.Clone(addresses), p.isOwner)
}
