package growth_test

import (
	"math/big"
	"slices"
	"time"
)

type thresholds struct{ streak, window, cases, days, percent, minPercent int }

// ledger is the rules for one area, as a clerk would keep them: it counts as things happen, where the
// product derives everything from its records.
type ledger struct {
	thresholds
	automatic, free, proposed, revocable bool

	inARow, model, checks int
	approving             []bool
	objected              map[string]time.Time
	owed                  big.Rat
	history               []string
}

func (l *ledger) approve(byModel int) {
	l.approving = append(l.approving, true)
	if byModel == l.model {
		l.inARow++
	}
}

// object takes the action's id if the member took it on its own.
func (l *ledger) object(action string, now time.Time) {
	l.approving, l.inARow, l.proposed = append(l.approving, false), 0, false
	if action != "" {
		l.objected[action] = now
	}
}

func (l *ledger) openCases(now time.Time) (count int) {
	for _, at := range l.objected {
		if l.free && now.Sub(at) <= time.Duration(l.days)*day {
			count++
		}
	}
	return count
}

// weigh is what follows from the latest decisions.
func (l *ledger) weigh(now time.Time) {
	earned := !l.free && !l.proposed && l.inARow >= l.streak && !slices.Contains(l.approving[max(0, len(l.approving)-l.window):], false)
	switch {
	case l.openCases(now) >= l.cases:
		l.hold("DEMOTED")
	case earned && l.automatic:
		l.release("PROMOTED")
	case earned:
		l.proposed, l.history = true, append(l.history, "PROPOSED")
	}
}

func (l *ledger) release(events ...string) {
	l.free, l.proposed, l.revocable, l.history = true, false, len(events) > 0, append(l.history, events...)
	clear(l.objected)
}

func (l *ledger) hold(events ...string) {
	l.free, l.revocable = false, false
	l.startOver(events...)
}

func (l *ledger) startOver(events ...string) {
	l.inARow, l.proposed, l.history = 0, false, append(l.history, events...)
}

func (l *ledger) act() {
	share := big.NewRat(int64(l.percent*l.streak), int64(100*max(l.inARow, l.streak)))
	if least := big.NewRat(int64(l.minPercent), 100); share.Cmp(least) < 0 {
		share = least
	}
	if one := big.NewRat(1, 1); l.owed.Add(&l.owed, share).Cmp(one) >= 0 {
		l.owed.Sub(&l.owed, one)
		l.checks++
	}
}
