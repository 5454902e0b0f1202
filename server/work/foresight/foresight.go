// Package foresight says whom a comment or a message would reach. It runs the very code that would send
// it and rolls that back, so the answer cannot differ from what then happens.
package foresight

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent/entry"
	entnotification "tenure/ent/notification"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/phrase"
)

var errOnlyLooking = errors.New("only looking")

// Reach is the accounts of the members who would act, and of the people who would be told.
type Reach struct {
	WakeIDs, NotifyIDs []string
	Refusal            *phrase.Text
}

// Of tries a draft out. An empty one stands for any text without a mention.
func Of(ctx context.Context, database *db.DB, who *actor.Actor, brandID, draft string, send func(tx *db.Tx, body string) error) (reach *Reach, err error) {
	err = database.Write(ctx, func(tx *db.Tx) error {
		reach = &Reach{}
		before := ulid.Make().String()
		if err := send(tx, cmp.Or(strings.TrimSpace(draft), "…")); err != nil {
			return err
		}
		var err error
		queued := entry.And(entry.StateEQ(entry.StateQueued), entry.Since(tx.Now)) // New work, and what leaves a brake.
		pressed := entry.And(entry.IDGT(before), entry.RequesterID(who.ID), entry.CreatedAt(tx.Now), entry.Or(entry.Instructs(true), entry.Rouses(true)))
		reach.WakeIDs, err = tx.Entry.Query().Where(entry.BrandID(brandID), entry.Or(queued, pressed)).GroupBy(entry.FieldAccountID).Strings(ctx)
		if err != nil {
			return err
		}
		reach.NotifyIDs, err = tx.Notification.Query().Where(entnotification.IDGT(before), entnotification.ActorID(who.ID), entnotification.CreatedAt(tx.Now)).
			GroupBy(entnotification.FieldAccountID).Strings(ctx)
		return cmp.Or(err, errOnlyLooking)
	})
	if refusal := fault.From(err); refusal != nil {
		return &Reach{Refusal: &refusal.Text}, nil //nolint:nilerr // The refusal is what was foreseen.
	}
	if errors.Is(err, errOnlyLooking) {
		err = nil
	}
	return reach, err
}
