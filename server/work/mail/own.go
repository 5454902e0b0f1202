package mail

import (
	"context"

	"tenure/ent"
	"tenure/server/base/input"
	"tenure/server/org/login"
	"tenure/server/wire/fetch"
	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
)

// SendFrom sends a mail through the outgoing server of a person's own mailbox.
func (p Post) SendFrom(ctx context.Context, box *ent.Mailbox, message smtp.Message) operation.Result {
	return p.withServerOf(ctx, box, func(server smtp.Server) operation.Result { return smtp.Send(ctx, server, message) })
}

// TryServerOf signs in to that server, and sends nothing.
func (p Post) TryServerOf(ctx context.Context, box *ent.Mailbox) operation.Result {
	return p.withServerOf(ctx, box, func(server smtp.Server) operation.Result { return smtp.Try(ctx, server, box.Address) })
}

func (p Post) withServerOf(ctx context.Context, box *ent.Mailbox, use func(smtp.Server) operation.Result) operation.Result {
	return p.Vault.With(ctx, box.LoginID, func(current login.Login) operation.Result {
		server := smtp.Server{
			Host: box.SMTPHost, Port: box.SMTPPort, Security: box.SMTPSecurity, Roots: p.Providers[SignIn(box.SignIn)].Roots,
			Username: input.Or(box.Username, box.Address), Password: current.Secret, AccessToken: current.Token.Access,
		}
		if !box.MayBePrivate {
			server.Control = fetch.PublicOnly
		}
		return use(server)
	})
}
