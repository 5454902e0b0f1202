package mail

import (
	"cmp"
	"context"
	"strings"

	"github.com/oklog/ulid/v2"
	"golang.org/x/net/idna"

	"tenure/ent"
	"tenure/ent/mailserver"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/org/login"
	"tenure/server/org/notify"
	"tenure/server/org/trouble"
	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
)

// Delivery is how sending one of Tenure's own mails went.
type Delivery struct {
	Sent bool
	Text phrase.Text
}

// Test sends a mail to the actor.
func (p Post) Test(ctx context.Context, who *actor.Actor, brandID string) (*Delivery, error) {
	conn := p.Vault.DB.Read()
	if err := who.Require(brandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	server, err := RequireServer(ctx, conn, brandID)
	if err != nil {
		return nil, err
	}
	own, err := conn.Account.Get(ctx, who.ID)
	if err != nil {
		return nil, err
	}
	return p.deliver(ctx, server, *own.Email, phrase.New("Test mail from Tenure").In(who.Language),
		phrase.New("If you can read this, the mail server works.").In(who.Language)), nil
}

func (p Post) deliver(ctx context.Context, server *ent.MailServer, to, subject, text string) *Delivery {
	switch result := p.sendOwn(ctx, server, to, subject, text); {
	case result.Outcome == operation.Done:
		return &Delivery{true, phrase.New("The mail went to %s.", to)}
	case result.Unauthorized:
		return &Delivery{false, phrase.New("The mail server refused the sign-in. Check the user name and the password, or give consent again. Details: %s", result.Problem)}
	case result.Unreachable:
		return &Delivery{false, phrase.New("The mail server could not be reached. Check its name, port and encryption. Details: %s", result.Problem)}
	default:
		return &Delivery{false, phrase.New("The mail server did not confirm the mail. Details: %s", result.Problem)}
	}
}

// sendOwn sends a mail that Tenure itself wrote.
func (p Post) sendOwn(ctx context.Context, server *ent.MailServer, to, subject, text string) operation.Result {
	return p.Send(ctx, server, smtp.Message{ID: MessageID(ulid.Make().String(), server), FromName: "Tenure", To: []string{to}, Subject: subject, Text: text})
}

// Send makes one attempt, and keeps the server's trouble up to date.
func (p Post) Send(ctx context.Context, server *ent.MailServer, message smtp.Message) operation.Result {
	message.FromAddress, message.Date = server.FromAddress, p.Vault.DB.Read().Now
	result := p.Vault.With(ctx, server.LoginID, func(current login.Login) operation.Result {
		target := smtp.Server{
			Host: server.Host, Port: server.Port, Security: server.Security, Roots: p.Providers[SignIn(server.SignIn)].Roots,
			Password: current.Secret, AccessToken: current.Token.Access,
		}
		if current.Kind != login.None {
			target.Username = input.Or(server.Username, server.FromAddress)
		}
		return smtp.Send(ctx, target, message)
	})
	broken := (result.Unauthorized || result.Unreachable) && ctx.Err() == nil
	if broken || result.Outcome == operation.Done && server.Trouble != "" {
		lasting := context.WithoutCancel(ctx)
		// The result matters more than this note, which the next mail would make again.
		_ = p.Vault.DB.Write(lasting, func(tx *db.Tx) error { return noteTrouble(lasting, tx, server, result.Problem, broken) })
	}
	return result
}

// noteTrouble tells those who can mend the server, once for each spell of trouble.
func noteTrouble(ctx context.Context, tx *db.Tx, server *ent.MailServer, problem string, broken bool) error {
	live.Touch(tx, server.BrandID)
	if !broken {
		return ClearTrouble(ctx, tx, server.LoginID)
	}
	notice := notify.Notice{Kind: notify.ConnectionBroken, BrandID: server.BrandID, Detail: server.Host}
	return trouble.Begin(ctx, tx, tx.MailServer.Update().Where(mailserver.LoginID(server.LoginID), mailserver.TroubleSinceIsNil()), problem, notice, nil)
}

// ClearTrouble notes that the mail server with this login, if there is one, works again.
func ClearTrouble(ctx context.Context, tx *db.Tx, loginID string) error {
	return tx.MailServer.Update().Where(mailserver.LoginID(loginID)).ClearTrouble().ClearTroubleSince().Exec(ctx)
}

// MessageID is that of a mail which leaves through a server.
func MessageID(id string, server *ent.MailServer) string {
	domain, err := idna.ToASCII(server.FromAddress[strings.LastIndex(server.FromAddress, "@")+1:])
	if err != nil {
		domain = "tenure.invalid"
	}
	return id + "@" + domain
}

func (p Post) origin(server *ent.MailServer) string { return cmp.Or(p.PublicURL, server.Origin) }
