package mailbox

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"tenure/ent"
	entmailbox "tenure/ent/mailbox"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/login"
	"tenure/server/wire/imap"
	"tenure/server/wire/smtp"
	"tenure/server/work/delegation"
	"tenure/server/work/mail"
)

const (
	maxOfDesk   = 10
	maxOfPerson = 5
)

// Input is a mailbox as a person enters it.
type Input struct {
	ID                     *string
	BrandID, Address, Host string
	// Own makes it the actor's own, and not the support desk's.
	Own      bool
	Port     int
	Security *mail.Security
	SignIn   *mail.SignIn
	Username *string
	mail.Secrets

	SMTPHost     *string
	SMTPPort     *int
	SMTPSecurity *mail.Security
}

// Save connects a mailbox, or changes one. A new one is read from now on.
func (r Reader) Save(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Mailbox, error) {
	if _, err := brand.Lock(ctx, tx, who, in.BrandID, rightFor(in.Own)); err != nil {
		return nil, err
	}
	former, err := lockFormer(ctx, tx, who, in)
	if err != nil {
		return nil, err
	}
	draft, err := in.draft(who)
	if err != nil {
		return nil, err
	}
	if err := checkRoom(ctx, tx.Conn, draft); err != nil {
		return nil, err
	}
	next, err := r.Post.SaveLogin(ctx, tx, in.BrandID, accountOf(former), accountOf(draft), in.Secrets)
	if err != nil {
		return nil, err
	}
	if next.Kind == login.None {
		return nil, fault.Invalid("password", "This cannot be empty.")
	}
	draft.LoginID = next.ID
	saved, err := store(ctx, tx, former, draft)
	if err == nil && !next.NeedsConsent() {
		err = wake(ctx, tx, saved.ID)
	}
	if err != nil {
		return nil, err
	}
	event := eventOf(saved, "mailbox.saved")
	if event.After = fields(saved); in.Replaced() {
		event.After["secret"] = "replaced"
	}
	if former != nil {
		event.Before = fields(former)
	}
	return saved, audit.Record(ctx, tx, who, event)
}

func lockFormer(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Mailbox, error) {
	if in.ID == nil {
		return nil, nil
	}
	former, err := find(ctx, tx.Conn, who, *in.ID)
	if err != nil || former.BrandID != in.BrandID || (former.OwnerID != nil) != in.Own {
		return nil, cmp.Or(err, fault.NotFound())
	}
	return lockRow(ctx, tx, former.ID)
}

func (in Input) draft(who *actor.Actor) (*ent.Mailbox, error) {
	var form input.Form
	form.Email("address", &in.Address)
	mail.CheckHost(&form, "host", &in.Host, "imap.example.org")
	form.Between("port", in.Port, 1, 65535)
	form.OptionalLine("username", &in.Username, 254)
	draft := &ent.Mailbox{
		ID: input.Or(in.ID, ""), BrandID: in.BrandID, Address: in.Address, Host: in.Host, Port: in.Port, Username: in.Username,
		Security: string(input.Or(in.Security, imap.TLS)), SignIn: string(input.Or(in.SignIn, mail.Password)),
		MayBePrivate: who.Holds(in.BrandID, actor.ConnectionsManage),
	}
	if in.Own {
		draft.OwnerID = &who.ID
		draft.SMTPHost, draft.SMTPPort, draft.SMTPSecurity = input.Or(in.SMTPHost, ""), input.Or(in.SMTPPort, 0), string(input.Or(in.SMTPSecurity, smtp.StartTLS))
		mail.CheckHost(&form, "smtpHost", &draft.SMTPHost, "smtp.example.org")
		form.Between("smtpPort", draft.SMTPPort, 1, 65535)
	}
	return draft, form.Err()
}

func usernameOf(row *ent.Mailbox) string { return input.Or(row.Username, row.Address) }

func sameAccount(a, b *ent.Mailbox) bool {
	return a.Host == b.Host && strings.EqualFold(usernameOf(a), usernameOf(b))
}

// checkRoom also keeps a person's mail out of tickets. Two people may each connect one that they share.
func checkRoom(ctx context.Context, conn db.Conn, draft *ent.Mailbox) error {
	others, err := conn.Mailbox.Query().Where(entmailbox.BrandID(draft.BrandID), entmailbox.IDNEQ(draft.ID)).All(ctx)
	siblings := 0
	for _, other := range others {
		isSibling := input.Or(other.OwnerID, "") == input.Or(draft.OwnerID, "")
		switch isSame := other.Address == draft.Address || sameAccount(other, draft); {
		case isSame && isSibling:
			return fault.Invalid("address", "This mailbox is already connected.")
		case isSame && other.OwnerID == nil:
			return fault.Invalid("address", "This is a mailbox of the support desk, so it cannot be your own too.")
		case isSame && draft.OwnerID == nil:
			return fault.Invalid("address", "Someone has connected this mailbox as their own. They have to remove it before the support desk can read it.")
		case isSibling:
			siblings++
		}
	}
	switch {
	case draft.OwnerID == nil && siblings >= maxOfDesk:
		return fault.Conflict("The support desk has at most %d mailboxes.", maxOfDesk)
	case draft.OwnerID != nil && siblings >= maxOfPerson:
		return fault.Conflict("A person has at most %d mailboxes.", maxOfPerson)
	}
	return err
}

func accountOf(row *ent.Mailbox) (account mail.Account) {
	if row == nil {
		return account
	}
	account = mail.Account{LoginID: row.LoginID, Username: usernameOf(row), SignIn: mail.SignIn(row.SignIn), Endpoints: []mail.Endpoint{
		{Host: row.Host, Port: row.Port, Security: row.Security, IsIMAP: true, HostField: "host", SecurityField: "security"},
	}}
	if row.OwnerID != nil {
		account.Endpoints = append(account.Endpoints,
			mail.Endpoint{Host: row.SMTPHost, Port: row.SMTPPort, Security: row.SMTPSecurity, HostField: "smtpHost", SecurityField: "smtpSecurity"})
	}
	return account
}

// store ends a check that is under way, since that went by the former settings. Another address or user is another
// mailbox, and read from now on. Another server is a move, and reading goes on where it was.
func store(ctx context.Context, tx *db.Tx, former, draft *ent.Mailbox) (*ent.Mailbox, error) {
	if former == nil {
		return tx.Mailbox.Create().SetCreatedAt(tx.Now).SetBrandID(draft.BrandID).SetNillableOwnerID(draft.OwnerID).SetLoginID(draft.LoginID).
			SetAddress(draft.Address).SetHost(draft.Host).SetPort(draft.Port).SetSecurity(draft.Security).SetSignIn(draft.SignIn).SetNillableUsername(draft.Username).
			SetSMTPHost(draft.SMTPHost).SetSMTPPort(draft.SMTPPort).SetSMTPSecurity(draft.SMTPSecurity).SetMayBePrivate(draft.MayBePrivate).
			SetReadsFrom(tx.Now.Truncate(time.Second)).Save(ctx)
	}
	read, readsFrom := positionsOf(former), former.ReadsFrom
	switch {
	case former.Address != draft.Address || !strings.EqualFold(usernameOf(former), usernameOf(draft)):
		read, readsFrom = &positions{}, tx.Now.Truncate(time.Second)
		if former.OwnerID != nil {
			if err := delegation.ReopenMailbox(ctx, tx, former); err != nil {
				return nil, err
			}
		}
	case former.Host != draft.Host || former.Port != draft.Port:
		read.distrustNumbers()
	}
	update := tx.Mailbox.UpdateOneID(former.ID).SetLoginID(draft.LoginID).SetReadsFrom(readsFrom).
		SetAddress(draft.Address).SetHost(draft.Host).SetPort(draft.Port).SetSecurity(draft.Security).SetSignIn(draft.SignIn).
		SetSMTPHost(draft.SMTPHost).SetSMTPPort(draft.SMTPPort).SetSMTPSecurity(draft.SMTPSecurity).SetMayBePrivate(draft.MayBePrivate).
		SetPositions(read.encode()).ClearLease().ClearCheckAt().SetFailures(0).ClearTrouble().ClearTroubleSince()
	db.Put(draft.Username, update.SetUsername, update.ClearUsername)
	return update.Save(ctx)
}

func fields(row *ent.Mailbox) audit.Fields {
	return audit.Fields{
		"address": row.Address, "host": row.Host, "port": strconv.Itoa(row.Port), "security": row.Security, "signIn": row.SignIn, "username": audit.Show(row.Username),
	}
}
