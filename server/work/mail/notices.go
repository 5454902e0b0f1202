package mail

import (
	"context"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/mailserver"
	entpresence "tenure/ent/presence"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/org/auth"
	"tenure/server/org/notify"
	"tenure/server/org/presence"
	"tenure/server/wire/operation"
)

// The kinds of job that mail a person's notices. Their subject is an account and a brand.
const (
	NoticesJob = "notices"
	DigestJob  = "digest"
)

// Notices that a server has refused are tried again, for a day at most.
const (
	retryNoticesAfter = 15 * time.Minute
	retryNoticesFor   = 24 * time.Hour
)

// SweepNotices asks for a mail to each person who has notices or a digest due.
func SweepNotices(ctx context.Context, tx *db.Tx) error {
	due, err := notify.TakeDueForMail(ctx, tx)
	if err != nil {
		return err
	}
	for _, reader := range due {
		if err := outbox.Add(ctx, tx, NoticesJob, reader.AccountID+" "+reader.BrandID); err != nil {
			return err
		}
	}
	digests, err := presence.TakeDueDigests(ctx, tx)
	for _, reader := range digests {
		if err := outbox.Add(ctx, tx, DigestJob, reader.AccountID+" "+reader.BrandID); err != nil {
			return err
		}
	}
	return err
}

// bulletin is one mail of notices to one person.
type bulletin struct {
	server            *ent.MailServer
	to, subject, text string
	notices           []*ent.Notification
}

// RunNotices answers a NoticesJob or a DigestJob. Notices count as mailed before they are sent, so a
// crash may lose a mail but never doubles one; they stay in the interface either way.
func (p Post) RunNotices(ctx context.Context, job outbox.Job) error {
	accountID, brandID, _ := strings.Cut(job.SubjectID, " ")
	written, err := db.Write(ctx, p.Vault.DB, func(tx *db.Tx) (*bulletin, error) {
		if taken, err := outbox.Take(ctx, tx, job); !taken {
			return nil, err
		}
		unread, err := notify.TakeForMail(ctx, tx, notify.Reader{AccountID: accountID, BrandID: brandID})
		if err != nil {
			return nil, err
		}
		reader, err := auth.Actor(ctx, tx.Conn, accountID)
		if err != nil {
			return nil, err
		}
		server, err := serverFor(ctx, tx.Conn, reader, brandID)
		if server == nil {
			return nil, err
		}
		wishes, err := presence.Of(ctx, tx.Conn, server.BrandID, accountID)
		switch {
		case err != nil:
			return nil, err
		case job.Kind == DigestJob:
			return p.digest(ctx, tx.Conn, server, reader)
		case wishes.Mail == entpresence.MailBatched:
			return p.batch(ctx, tx.Conn, server, reader, unread)
		}
		return nil, nil
	})
	if err != nil || written == nil || p.sendOwn(ctx, written.server, written.to, written.subject, written.text).Outcome != operation.Failed {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	return p.Vault.DB.Write(ctx, func(tx *db.Tx) error {
		return notify.MailAgain(ctx, tx, written.notices, tx.Now.Add(-retryNoticesFor), tx.Now.Add(retryNoticesAfter))
	})
}

// serverFor is the brand's server, or any of the reader's for notices about the installation.
func serverFor(ctx context.Context, conn db.Conn, reader *actor.Actor, brandID string) (*ent.MailServer, error) {
	query := conn.MailServer.Query().Where(mailserver.BrandIDIn(reader.BrandIDs()...))
	if brandID != "" {
		query.Where(mailserver.BrandID(brandID))
	}
	return db.OrNil(query.Order(mailserver.ByID()).First(ctx))
}
