package budget

import (
	"time"

	"tenure/server/base/money"
)

// Usage is a month's cost against its limit, if it has one.
type Usage struct {
	Limit           *money.Amount
	Spent, Reserved money.Amount
	// Began is when the spender came into being. Now is on the brand's clocks.
	Began, Now time.Time
}

// Left is what is neither booked nor set aside, or nil without a limit.
func (u Usage) Left() *money.Amount {
	if u.Limit == nil {
		return nil
	}
	return new(max(*u.Limit-u.Spent-u.Reserved, 0))
}

// MonthStart is when this month began.
func (u Usage) MonthStart() time.Time {
	return time.Date(u.Now.Year(), u.Now.Month(), 1, 0, 0, 0, 0, u.Now.Location())
}

// RenewsOn is the first day of the next month.
func (u Usage) RenewsOn() string { return u.MonthStart().AddDate(0, 1, 0).Format(time.DateOnly) }

// RunsOutOn is the day on which the limit is reached at this month's pace, or nil if it lasts. The
// pace is taken over a day at least, so that a first busy hour does not read as an alarm.
func (u Usage) RunsOutOn() *string {
	if u.Limit == nil || u.Spent <= 0 {
		return nil
	}
	start := u.MonthStart()
	elapsed := max(min(u.Now.Sub(start), u.Now.Sub(u.Began)), 24*time.Hour)
	lasts := float64(elapsed) * float64(max(*u.Limit-u.Spent, 0)) / float64(u.Spent)
	if lasts >= float64(start.AddDate(0, 1, 0).Sub(u.Now)) {
		return nil
	}
	return new(u.Now.Add(time.Duration(lasts)).Format(time.DateOnly))
}

func (u Usage) isLow() bool { return u.Limit != nil && u.Spent > 0 && 5*u.Spent >= 4**u.Limit }
