package graph

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/lang"
	"tenure/server/base/throttle"
	"tenure/server/httpd"
	"tenure/server/org/brand"
	"tenure/server/work/mail"
)

var testMails = throttle.Limit{Name: "test-mail", Count: 10, Period: time.Minute, Strict: true}

func (query) MailServer(ctx context.Context, brandID string) (*ent.MailServer, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.MailServer, error) {
		if err := who.Require(brandID, actor.ConnectionsManage); err != nil {
			return nil, err
		}
		return mail.ServerOf(ctx, conn, brandID)
	})
}

func (m mutation) SaveMailServer(ctx context.Context, in mail.ServerInput) (*ent.MailServer, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.MailServer, error) {
		return m.Post.SaveServer(ctx, tx, who, in, httpd.CallerOf(ctx).Origin)
	})
}

func (m mutation) TestMailServer(ctx context.Context, brandID string) (*mail.Delivery, error) {
	return rationed(ctx, m.root, testMails, func(who *actor.Actor) (*mail.Delivery, error) { return m.Post.Test(ctx, who, brandID) })
}

func (mutation) RemoveMailServer(ctx context.Context, brandID string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return mail.RemoveServer(ctx, tx, who, brandID) })
}

func (mutation) SetAiNotice(ctx context.Context, brandID string, english, german *string) (*ent.Brand, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Brand, error) {
		return brand.SetNotice(ctx, tx, who, brandID, english, german)
	})
}

func (m mutation) RequestPasswordReset(ctx context.Context, email string) (bool, error) {
	return true, mail.RequestReset(ctx, m.Door, email, httpd.CallerOf(ctx).Address)
}

// rationed is for a change that calls out to another server, and so runs its own transactions.
func rationed[T any](ctx context.Context, api *root, limit throttle.Limit, act func(*actor.Actor) (T, error)) (T, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (none T, err error) {
		if err := api.Throttle.Use(ctx, limit, who.ID); err != nil {
			return none, err
		}
		return act(who)
	})
}

func (brandResolver) AiNotice(_ context.Context, owner *ent.Brand) (*view.AiNotice, error) {
	return &view.AiNotice{
		English: owner.NoticeEnglish, German: owner.NoticeGerman,
		DefaultEnglish: brand.DefaultNotice.In(lang.English), DefaultGerman: brand.DefaultNotice.In(lang.German),
	}, nil
}

type mailServerResolver struct{ *root }

func (mailServerResolver) Security(_ context.Context, server *ent.MailServer) (mail.Security, error) {
	return mail.Security(server.Security), nil
}

func (mailServerResolver) SignIn(_ context.Context, server *ent.MailServer) (mail.SignIn, error) {
	return mail.SignIn(server.SignIn), nil
}

func (r mailServerResolver) Login(ctx context.Context, server *ent.MailServer) (*view.Login, error) {
	return r.describeLogin(ctx, server.LoginID)
}

func (mailServerResolver) Trouble(_ context.Context, server *ent.MailServer) (*view.Trouble, error) {
	return trouble(server.Trouble, server.TroubleSince), nil
}

type deliveryResolver struct{}

func (deliveryResolver) Text(ctx context.Context, delivery *mail.Delivery) (string, error) {
	return say(ctx, delivery.Text), nil
}
