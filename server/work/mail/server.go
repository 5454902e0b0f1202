// Package mail sends a brand's mail: what its members write, and Tenure's own notices and links.
package mail

import (
	"context"
	"strconv"

	"tenure/ent"
	"tenure/ent/mailserver"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/org/login"
	"tenure/server/wire/smtp"
)

// Post is a brand's way out.
type Post struct {
	Vault login.Vault
	// Providers are those that sign in by consent.
	Providers map[SignIn]Provider
	// PublicURL is where links lead. If it is empty, they lead to where the server was saved from.
	PublicURL string
}

// Security is how the connection to a mail server is encrypted, as the API spells it.
type Security string

// ServerInput is a server for outgoing mail.
type ServerInput struct {
	BrandID, Host, FromAddress string
	Port                       int
	Security                   *Security
	SignIn                     *SignIn
	Username                   *string
	Secrets
}

// ServerOf reads a brand's mail server, or nil. The caller decides what of it may be shown.
func ServerOf(ctx context.Context, conn db.Conn, brandID string) (*ent.MailServer, error) {
	return db.OrNil(conn.MailServer.Query().Where(mailserver.BrandID(brandID)).Only(ctx))
}

// RequireServer is ServerOf for a mail that has to leave.
func RequireServer(ctx context.Context, conn db.Conn, brandID string) (*ent.MailServer, error) {
	server, err := ServerOf(ctx, conn, brandID)
	if server == nil && err == nil {
		err = fault.Conflict("This brand has no mail server. An administrator can add one in the settings.")
	}
	return server, err
}

// SaveServer sets a brand's mail server. origin is where the actor reaches Tenure.
func (p Post) SaveServer(ctx context.Context, tx *db.Tx, who *actor.Actor, in ServerInput, origin string) (*ent.MailServer, error) {
	if _, err := brand.Lock(ctx, tx, who, in.BrandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	var form input.Form
	CheckHost(&form, "host", &in.Host, "smtp.example.org")
	form.Between("port", in.Port, 1, 65535)
	form.Email("fromAddress", &in.FromAddress)
	form.OptionalLine("username", &in.Username, 254)
	if form.Err() != nil {
		return nil, form.Err()
	}
	draft := &ent.MailServer{
		Host: in.Host, Port: in.Port, Username: in.Username, FromAddress: in.FromAddress,
		Security: string(input.Or(in.Security, smtp.StartTLS)), SignIn: string(input.Or(in.SignIn, Password)),
	}
	former, err := ServerOf(ctx, tx.Conn, in.BrandID)
	if err != nil {
		return nil, err
	}
	next, err := p.SaveLogin(ctx, tx, in.BrandID, accountOf(former), accountOf(draft), in.Secrets)
	if err != nil {
		return nil, err
	}
	err = tx.MailServer.Create().
		SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetLoginID(next.ID).SetSaverID(who.ID).SetOrigin(origin).
		SetHost(draft.Host).SetPort(draft.Port).SetSecurity(draft.Security).SetSignIn(draft.SignIn).
		SetNillableUsername(draft.Username).SetFromAddress(draft.FromAddress).
		OnConflictColumns(mailserver.FieldBrandID).UpdateNewValues().UpdateUsername().ClearTrouble().ClearTroubleSince().Exec(ctx)
	if err != nil {
		return nil, err
	}
	saved, err := ServerOf(ctx, tx.Conn, in.BrandID)
	if err != nil {
		return nil, err
	}
	event := audit.Event{BrandID: in.BrandID, Action: "mail_server.saved", SubjectID: saved.ID, SubjectName: saved.Host, After: fields(saved)}
	if in.Replaced() {
		event.After["secret"] = "replaced"
	}
	if former != nil {
		event.Before = fields(former)
		if former.FromAddress != saved.FromAddress {
			err = effect.WithdrawOfSystem(ctx, tx, saved.ID, phrase.New("The sender's address has changed. Propose the mail again."))
		}
	}
	if err != nil {
		return nil, err
	}
	return saved, audit.Record(ctx, tx, who, event)
}

// RemoveServer removes a brand's mail server, and withdraws the mail that waits for it.
func RemoveServer(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	if _, err := brand.Lock(ctx, tx, who, brandID, actor.ConnectionsManage); err != nil {
		return err
	}
	removed, err := ServerOf(ctx, tx.Conn, brandID)
	if removed == nil {
		return err
	}
	if err := effect.WithdrawOfSystem(ctx, tx, removed.ID, phrase.New("The mail server was removed.")); err != nil {
		return err
	}
	if err := tx.MailServer.DeleteOneID(removed.ID).Exec(ctx); err != nil {
		return err
	}
	if err := login.Remove(ctx, tx, removed.LoginID); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: brandID, Action: "mail_server.removed", SubjectID: removed.ID, SubjectName: removed.Host})
}

func accountOf(server *ent.MailServer) Account {
	if server == nil {
		return Account{}
	}
	endpoint := Endpoint{Host: server.Host, Port: server.Port, Security: server.Security, HostField: "host", SecurityField: "security"}
	return Account{LoginID: server.LoginID, Username: input.Or(server.Username, server.FromAddress), SignIn: SignIn(server.SignIn), Endpoints: []Endpoint{endpoint}}
}

func fields(server *ent.MailServer) audit.Fields {
	return audit.Fields{
		"host": server.Host, "port": strconv.Itoa(server.Port), "security": server.Security, "signIn": server.SignIn,
		"username": audit.Show(server.Username), "fromAddress": server.FromAddress,
	}
}
