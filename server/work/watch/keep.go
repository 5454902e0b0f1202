package watch

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entfinding "tenure/ent/finding"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
)

const evidenceLimit = 4000

// keep makes one finding of the matches that are about the same thing. Where there is one from before,
// it takes the new evidence and opens again. The findings that it returns have only the new evidence.
func (c *check) keep(ctx context.Context, tx *db.Tx, person *actor.Actor) (findings []*ent.Finding, err error) {
	keyOf := func(next match) string { return effect.Fingerprint(cmp.Or(next.About, next.Link, next.Key)) }
	grouped := db.Group(c.matches, keyOf)
	for _, first := range c.matches {
		key := keyOf(first)
		if group := grouped[key]; group != nil {
			delete(grouped, key)
			found, err := c.keepOne(ctx, tx, key, group, person)
			if err != nil {
				return nil, err
			}
			findings = append(findings, found)
		}
	}
	return findings, nil
}

func (c *check) keepOne(ctx context.Context, tx *db.Tx, key string, group []match, person *actor.Actor) (*ent.Finding, error) {
	summary := input.Clip(strings.Join(db.Map(group, func(next match) string { return next.summary }), " "), 2*summaryLimit)
	evidence := input.Clip(input.Storable(textOf(db.Map(group, func(next match) item { return next.item }))), evidenceLimit)
	trail, seenAt := append(slices.Clone(group[0].Trail), c.MemberID), input.Or(group[0].SeenAt, tx.Now)
	former, err := c.earlier(ctx, tx, key)
	if err != nil {
		return nil, err
	}
	var found *ent.Finding
	if former == nil {
		found, err = tx.Finding.Create().SetCreatedAt(tx.Now).SetBrandID(c.BrandID).SetMemberID(c.MemberID).SetWatchID(c.ID).SetKey(key).SetRevision(1).
			SetSummary(summary).SetNillableLink(input.OrNull(group[0].Link)).SetEvidence(evidence).SetSeenAt(seenAt).SetTrail(trail).SetState(entfinding.StateOpen).Save(ctx)
	} else {
		update := tx.Finding.UpdateOneID(former.ID).AddRevision(1).SetSummary(summary).SetSeenAt(seenAt).SetTrail(trail).SetState(entfinding.StateOpen).ClearSnoozedUntil()
		if former.State == entfinding.StateOpen || former.State == entfinding.StateSnoozed { // Nobody has dealt with the earlier evidence yet.
			update.SetEvidence(input.Clip(evidence+"\n"+former.Evidence, evidenceLimit))
		} else {
			update.SetEvidence(evidence).SetPreviousEvidence(former.Evidence)
		}
		found, err = update.Save(ctx)
	}
	if err != nil {
		return nil, err
	}
	if found.Evidence = evidence; former != nil && former.State == entfinding.StateOpen {
		return found, nil
	}
	return found, announce(ctx, tx, found, c.Purse.Member, person)
}

// earlier locks the finding that new evidence belongs to, if any. An irrelevant one gives up its key and
// stays as it is, so that the watch keeps what it has been taught.
func (c *check) earlier(ctx context.Context, tx *db.Tx, key string) (*ent.Finding, error) {
	former, err := db.OrNil(tx.Finding.Query().Where(entfinding.WatchID(c.ID), entfinding.Key(key)).ForUpdate().Only(ctx))
	if former == nil || former.State != entfinding.StateIrrelevant {
		return former, err
	}
	return nil, tx.Finding.UpdateOneID(former.ID).SetKey(former.ID).Exec(ctx)
}
