package graph

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/throttle"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
)

var mailboxCalls = throttle.Limit{Name: "mailbox-call", Count: 60, Period: time.Minute, Strict: true}

func (r *root) Mailbox() generated.MailboxResolver { return mailboxResolver{r} }

func (query) DeskMailboxes(ctx context.Context, brandID string) ([]*ent.Mailbox, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Mailbox, error) {
		return mailbox.OfDesk(ctx, conn, who, brandID)
	})
}

func (query) MyMailboxes(ctx context.Context, brandID string) ([]*ent.Mailbox, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Mailbox, error) {
		return mailbox.Own(ctx, conn, who, brandID)
	})
}

// SaveMailbox is rationed since each save is followed by a call to the server that it names.
func (m mutation) SaveMailbox(ctx context.Context, in mailbox.Input) (*ent.Mailbox, error) {
	return rationed(ctx, m.root, mailboxCalls, func(who *actor.Actor) (*ent.Mailbox, error) {
		return db.Write(ctx, m.DB, func(tx *db.Tx) (*ent.Mailbox, error) { return m.Mailboxes.Save(ctx, tx, who, in) })
	})
}

func (m mutation) TestMailbox(ctx context.Context, id string) (*view.MailboxTrial, error) {
	return rationed(ctx, m.root, mailboxCalls, func(who *actor.Actor) (*view.MailboxTrial, error) {
		trial, err := m.Mailboxes.Test(ctx, who, id)
		if err != nil {
			return nil, err
		}
		return &view.MailboxTrial{Works: trial.Works, Text: say(ctx, trial.Text), Folders: trial.Folders}, nil
	})
}

func (m mutation) CheckMailbox(ctx context.Context, id string) (*ent.Mailbox, error) {
	return rationed(ctx, m.root, mailboxCalls, func(who *actor.Actor) (*ent.Mailbox, error) {
		return db.Write(ctx, m.DB, func(tx *db.Tx) (*ent.Mailbox, error) { return mailbox.CheckNow(ctx, tx, who, id) })
	})
}

func (m mutation) PreviewMailImport(ctx context.Context, id string, since time.Time) (*mailbox.Preview, error) {
	return rationed(ctx, m.root, mailboxCalls, func(who *actor.Actor) (*mailbox.Preview, error) { return m.Mailboxes.Preview(ctx, who, id, since) })
}

func (m mutation) ImportMail(ctx context.Context, id string, since time.Time) (*ent.Mailbox, error) {
	return rationed(ctx, m.root, mailboxCalls, func(who *actor.Actor) (*ent.Mailbox, error) { return m.Mailboxes.Import(ctx, who, id, since) })
}

func (mutation) RemoveMailbox(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return mailbox.Remove(ctx, tx, who, id) })
}

type mailboxResolver struct{ *root }

func (mailboxResolver) Security(_ context.Context, row *ent.Mailbox) (mail.Security, error) {
	return mail.Security(row.Security), nil
}

func (mailboxResolver) SignIn(_ context.Context, row *ent.Mailbox) (mail.SignIn, error) {
	return mail.SignIn(row.SignIn), nil
}

func (mailboxResolver) SMTP(_ context.Context, row *ent.Mailbox) (*view.MailboxSMTP, error) {
	if row.OwnerID == nil {
		return nil, nil
	}
	return &view.MailboxSMTP{Host: row.SMTPHost, Port: row.SMTPPort, Security: mail.Security(row.SMTPSecurity)}, nil
}

func (r mailboxResolver) Login(ctx context.Context, row *ent.Mailbox) (*view.Login, error) {
	return r.describeLogin(ctx, row.LoginID)
}

func (mailboxResolver) Polled(ctx context.Context, row *ent.Mailbox) (bool, error) {
	return mailbox.IsPolled(ctx, scopeOf(ctx).db.Read(), row)
}

func (mailboxResolver) Importing(_ context.Context, row *ent.Mailbox) (bool, error) {
	return mailbox.IsImporting(row), nil
}

func (mailboxResolver) Trouble(ctx context.Context, row *ent.Mailbox) (*view.Trouble, error) {
	return trouble(say(ctx, mailbox.TroubleOf(row)), row.TroubleSince), nil
}
