package planner

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/head"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
)

// RuntimeLease is how long an outside runtime keeps an entry, and counts as connected, without a request.
const RuntimeLease = time.Minute

// Lend is Claim for the member's outside runtime.
func Lend(ctx context.Context, tx *db.Tx, memberID string) (*ent.Entry, error) {
	claimed, err := new(Planner).claim(ctx, tx, memberID, func(s *Situation) bool { return s.RunsOutside() && s.Bar() == nil })
	if claimed == nil || err != nil {
		return nil, err
	}
	work := claimed.Entry
	work.LeaseUntil = new(tx.Now.Add(RuntimeLease))
	return work, inbox.Save(ctx, tx, work)
}

// RunsOutside reports whether an outside runtime does the member's thinking, so that no worker does.
func (s *Situation) RunsOutside() bool { return s.Member.OutsideSince != nil }

// Bar says why the member's runtime may not work right now, connected or not, or is nil.
func (s *Situation) Bar() *inbox.Reason { return s.hold(false) }

// KeyLock says why the keys of the member's runtime open nothing right now, or is nil.
func (s *Situation) KeyLock() *inbox.Reason {
	if !s.halted() {
		return nil
	}
	return s.Bar()
}

// Connected reports whether a runtime has lately been in touch. That says nothing of whether it may work.
func Connected(runtime *ent.Head, now time.Time) bool {
	return runtime.SeenAt != nil && now.Sub(*runtime.SeenAt) < RuntimeLease
}

func (s *Situation) runtimeHold() *inbox.Reason {
	name := s.Member.Edges.Account.Name
	at := func(instant time.Time) string {
		return brand.Local(s.Member.Edges.Brand, instant).Format("2006-01-02 15:04 MST")
	}
	switch {
	case s.Head == nil || Connected(s.Head, s.Now):
		return nil
	case s.Head.KeyMakerID == "":
		return reason(inbox.NoRuntime, phrase.New(
			"The key of %s's outside runtime ended at %s, after a change of rights or a restore. Work waits until a manager makes a new one.",
			name, at(s.Head.KeyMadeAt)))
	case s.Head.SeenAt == nil:
		return reason(inbox.NoRuntime, phrase.New(
			"No outside runtime has connected for %s since its key was made at %s. Work waits until whoever has the key starts one.", name, at(s.Head.KeyMadeAt)))
	}
	return reason(inbox.NoRuntime, phrase.New(
		"The outside runtime of %s has been silent since %s. Work waits until whoever runs it starts it again.", name, at(*s.Head.SeenAt)))
}

// addHeads makes no query where no member has a runtime.
func addHeads(ctx context.Context, conn db.Conn, situations map[string]*Situation) error {
	var memberIDs []string
	for id, situation := range situations {
		if situation.RunsOutside() {
			memberIDs = append(memberIDs, id)
		}
	}
	if memberIDs == nil {
		return nil
	}
	heads, err := conn.Head.Query().Where(head.MemberIDIn(memberIDs...)).All(ctx)
	for _, row := range heads {
		situations[row.MemberID].Head = row
	}
	return err
}
