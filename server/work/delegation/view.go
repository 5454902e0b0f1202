package delegation

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	entdelegation "tenure/ent/delegation"
	"tenure/ent/glimpse"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
)

// ViewLife is how long a mail stays in a view after it arrived.
const ViewLife = 30 * 24 * time.Hour

const textsAtOnce = 200

// ErrChanged ends the filling of views whose terms have changed meanwhile.
var ErrChanged = errors.New("the delegated access has changed")

// Views are those that one mailbox fills, with their terms as of one moment.
type Views struct {
	box  *ent.Mailbox
	rows []*ent.Delegation
	// hidden has, for each delegation, the keys and the message ids of what lies in its private folders.
	hidden  map[string]map[string]bool
	refused Refusals
}

func opens(box *ent.Mailbox) predicate.Delegation {
	return entdelegation.And(entdelegation.PersonID(*box.OwnerID), func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) { b.WriteString(s.C(entdelegation.FieldMailboxes) + " ? ").Arg(box.ID) }))
	})
}

// ViewsOf reads the views of a person's mailbox. It is nil if no delegation needs the mailbox read.
func ViewsOf(ctx context.Context, conn db.Conn, box *ent.Mailbox) (*Views, error) {
	rows, err := Active(conn).Where(opens(box)).Order(entdelegation.ByID()).All(ctx)
	if len(rows) == 0 {
		return nil, err
	}
	views := &Views{box: box, rows: rows, hidden: map[string]map[string]bool{}, refused: Refusals{}}
	for _, row := range rows {
		views.hidden[row.ID] = map[string]bool{}
	}
	return views, nil
}

// Fingerprint changes with whatever decides which mail belongs in the views.
func (v *Views) Fingerprint() string { return v.fingerprint(v.rows) }

func (v *Views) fingerprint(rows []*ent.Delegation) string {
	return effect.Fingerprint(db.Map(rows, func(row *ent.Delegation) []any {
		return []any{row.ID, row.Mailboxes[v.box.ID], row.PrivateFolders, row.PrivateSenders}
	}))
}

// Since is the earliest arrival of a mail that belongs in any view.
func (v *Views) Since(now time.Time) time.Time {
	return slices.MinFunc(db.Map(v.rows, func(row *ent.Delegation) time.Time { return v.since(row, now) }), time.Time.Compare)
}

func (v *Views) since(row *ent.Delegation, now time.Time) time.Time {
	return time.Unix(max(row.Mailboxes[v.box.ID], now.Add(-ViewLife).Unix()), 0)
}

// IsPrivate reports whether a folder is kept from any view.
func (v *Views) IsPrivate(folder string) bool {
	return slices.ContainsFunc(v.rows, func(row *ent.Delegation) bool { return inPrivateFolder(row.PrivateFolders, folder) })
}

// Hide notes the keys and the message ids of what lies in a folder, for the views from which that is kept.
func (v *Views) Hide(folder string, names []string) {
	for _, row := range v.rows {
		if inPrivateFolder(row.PrivateFolders, folder) {
			for _, name := range names {
				v.hidden[row.ID][name] = name != ""
			}
		}
	}
}

// Recall takes up the refusals of earlier checks under the same terms. Show adds to those that it gives back.
func (v *Views) Recall(earlier Refusals) Refusals {
	maps.Copy(v.refused, earlier)
	return v.refused
}

// RemoveHidden takes out of the views what has since been filed in a private folder. A draft could quote it.
func (v *Views) RemoveHidden(ctx context.Context, tx *db.Tx) error {
	if err := v.lock(ctx, tx); err != nil {
		return err
	}
	for _, row := range v.rows {
		if len(v.hidden[row.ID])+len(v.refused[row.ID]) == 0 {
			continue
		}
		shown, err := outlines(ctx, tx.Conn, glimpse.DelegationID(row.ID), glimpse.MailboxID(v.box.ID))
		if err != nil {
			return err
		}
		removed, err := removeWhere(ctx, tx, shown, func(mail *ent.Glimpse) bool { return v.hides(row, mail) })
		if err == nil && removed > 0 {
			err = effect.WithdrawOfSystem(ctx, tx, row.ID, narrowed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *Views) hides(row *ent.Delegation, mail *ent.Glimpse) bool {
	return isHidden(v.hidden[row.ID], mail) || v.refused.hasAny(row.ID, mail.Parents)
}

// isHidden holds for the answers to a hidden mail too, since they quote it.
func isHidden(hidden map[string]bool, mail *ent.Glimpse) bool {
	return hidden[mail.Key] || hidden[mail.MessageID] || slices.ContainsFunc(mail.Parents, func(id string) bool { return hidden[id] })
}

// admitting lists the views that a message may enter, as far as that is known without reading it.
func (v *Views) admitting(seen Sighting, now time.Time) []*ent.Delegation {
	return slices.DeleteFunc(slices.Clone(v.rows), func(row *ent.Delegation) bool {
		return seen.Received.Before(v.since(row, now)) || inPrivateFolder(row.PrivateFolders, seen.Folder) || v.hidden[row.ID][seen.Key]
	})
}

// Lack reports whether a message is worth fetching.
func (v *Views) Lack(ctx context.Context, conn db.Conn, seen Sighting) (bool, error) {
	ids := db.Map(v.admitting(seen, conn.Now), func(row *ent.Delegation) string { return row.ID })
	shown, err := conn.Glimpse.Query().Where(glimpse.DelegationIDIn(ids...), glimpse.MailboxID(v.box.ID), glimpse.Key(seen.Key)).Count(ctx)
	return shown < len(ids), err
}

// Show puts a message in each view that it belongs in, once. The private folders have been handed to Hide.
func (v *Views) Show(ctx context.Context, tx *db.Tx, seen Sighting) error {
	if err := v.lock(ctx, tx); err != nil {
		return err
	}
	for _, row := range v.admitting(seen, tx.Now) {
		shown, err := db.OrNil(tx.Glimpse.Query().Where(glimpse.DelegationID(row.ID), glimpse.MailboxID(v.box.ID), glimpse.Key(seen.Key)).Only(ctx))
		switch {
		case shown != nil && !slices.Contains(shown.Folders, seen.Folder):
			err = tx.Glimpse.UpdateOne(shown).SetFolders(append(shown.Folders, seen.Folder)).SetOutgoing(shown.Outgoing || seen.Outgoing).Exec(ctx)
		case shown == nil && err == nil && seen.Mail != nil:
			err = v.add(ctx, tx, row, seen)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *Views) add(ctx context.Context, tx *db.Tx, row *ent.Delegation, seen Sighting) error {
	draft := glimpseOf(seen)
	if v.hides(row, draft) || namesPrivateSender(row, draft, seen.Mail.FullText) || seen.Blind && len(row.PrivateSenders) > 0 {
		v.refused.note(row.ID, draft.MessageID)
		return nil
	}
	received := slices.MinFunc([]time.Time{seen.Received, tx.Now}, time.Time.Compare)
	err := tx.Glimpse.Create().SetCreatedAt(tx.Now).SetDelegationID(row.ID).SetMailboxID(v.box.ID).SetKey(seen.Key).SetFolders([]string{seen.Folder}).
		SetReceivedAt(received).SetOutgoing(seen.Outgoing).SetMessageID(draft.MessageID).SetParents(draft.Parents).
		SetFromName(draft.FromName).SetFromAddress(draft.FromAddress).SetRecipients(draft.Recipients).SetCopies(draft.Copies).SetReplyTo(draft.ReplyTo).
		SetSubject(draft.Subject).SetText(draft.Text).SetAttachmentNames(draft.AttachmentNames).SetAutomatic(draft.Automatic).SetFailedDmarc(draft.FailedDmarc).Exec(ctx)
	if err != nil || seen.Outgoing {
		return err
	}
	return resumeAnswered(ctx, tx, row, draft)
}

// lock holds changes of the terms off, so that nothing enters a view just after it was marked private.
func (v *Views) lock(ctx context.Context, tx *db.Tx) error {
	rows, err := Active(tx.Conn).Where(opens(v.box)).Order(entdelegation.ByID()).ForShare().All(ctx)
	if err == nil && v.fingerprint(rows) != v.Fingerprint() {
		return ErrChanged
	}
	return err
}

// removeUncovered deletes from a locked delegation's view what its terms no longer cover.
func removeUncovered(ctx context.Context, tx *db.Tx, row *ent.Delegation) error {
	shown, err := outlines(ctx, tx.Conn, glimpse.DelegationID(row.ID))
	if err != nil {
		return err
	}
	hidden := map[string]bool{}
	isPrivate := func(folder string) bool { return inPrivateFolder(row.PrivateFolders, folder) }
	for batch := range slices.Chunk(shown, textsAtOnce) {
		mails, err := tx.Glimpse.Query().Where(glimpse.IDIn(idsOf(batch)...)).Order(glimpse.ByReceivedAt()).All(ctx)
		if err != nil {
			return err
		}
		for _, mail := range mails {
			if isHidden(hidden, mail) || slices.ContainsFunc(mail.Folders, isPrivate) || namesPrivateSender(row, mail, "") {
				hidden[mail.Key], hidden[mail.MessageID] = true, mail.MessageID != ""
			}
		}
	}
	_, err = removeWhere(ctx, tx, shown, func(mail *ent.Glimpse) bool { return row.Mailboxes[mail.MailboxID] == 0 || isHidden(hidden, mail) })
	return err
}

// outlines reads what ties mails to each other, oldest first.
func outlines(ctx context.Context, conn db.Conn, which ...predicate.Glimpse) ([]*ent.Glimpse, error) {
	return conn.Glimpse.Query().Where(which...).Order(glimpse.ByReceivedAt()).
		Select(glimpse.FieldMailboxID, glimpse.FieldKey, glimpse.FieldMessageID, glimpse.FieldParents).All(ctx)
}

func idsOf(mails []*ent.Glimpse) []string {
	return db.Map(mails, func(mail *ent.Glimpse) string { return mail.ID })
}

func removeWhere(ctx context.Context, tx *db.Tx, mails []*ent.Glimpse, goes func(*ent.Glimpse) bool) (int, error) {
	going := slices.DeleteFunc(mails, func(mail *ent.Glimpse) bool { return !goes(mail) })
	for batch := range slices.Chunk(going, 1000) {
		if _, err := tx.Glimpse.Delete().Where(glimpse.IDIn(idsOf(batch)...)).Exec(ctx); err != nil {
			return 0, err
		}
	}
	return len(going), nil
}

// RemoveOld deletes the mail whose time in a view is over.
func RemoveOld(ctx context.Context, tx *db.Tx) error {
	_, err := tx.Glimpse.Delete().Where(glimpse.ReceivedAtLTE(tx.Now.Add(-ViewLife))).Exec(ctx)
	return err
}
