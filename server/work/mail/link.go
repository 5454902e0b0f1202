package mail

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/mailserver"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/base/throttle"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
)

// Whoever chose a mail server can read what goes through it. A link is therefore mailed only where
// that person could have made it themselves.

// ResetJob is the kind of job that mails a reset link which someone has asked for.
const ResetJob = "reset"

var (
	resetsPerAddress = throttle.Limit{Name: "reset-address", Count: 3, Period: time.Hour, Strict: true}
	resetsPerPlace   = throttle.Limit{Name: "reset-place", Count: 30, Period: time.Hour, Strict: true}

	untrusted = &Delivery{false, phrase.New("The link was not mailed, since whoever set up the mail server has fewer rights than it gives. Pass it on yourself.")}
)

// MailInvitation mails an invitation that the actor has just made. It gives nil without a mail server.
func (p Post) MailInvitation(ctx context.Context, who *actor.Actor, in auth.InviteInput, link *auth.Link) (*Delivery, error) {
	conn := p.Vault.DB.Read()
	server, err := ServerOf(ctx, conn, in.BrandID)
	if server == nil {
		return nil, err
	}
	saver, err := auth.Actor(ctx, conn, server.SaverID)
	if err != nil {
		return nil, err
	}
	position, err := brand.FindPosition(ctx, conn, in.BrandID, in.RoleID, nil)
	if err != nil {
		return nil, err
	}
	couldInvite := saver.Holds(in.BrandID, actor.PeopleManage) && brand.MayGrant(saver, in.BrandID, position.Role, false) == nil
	if !couldInvite {
		return untrusted, nil
	}
	owner, err := conn.Brand.Get(ctx, in.BrandID)
	if err != nil {
		return nil, err
	}
	to, _ := input.Email(in.Email)
	return p.deliver(ctx, server, to, phrase.New("%s invites you to %s", who.Name, owner.Name).In(owner.Language),
		phrase.New("%s invites you to work with the AI team of %s in Tenure. This link works once, for 7 days:\n\n%s", who.Name, owner.Name, link.At(p.origin(server))).In(owner.Language)), nil
}

// MailReset mails a reset link to its person. It gives nil if none of their brands has a mail server.
func (p Post) MailReset(ctx context.Context, accountID string, link *auth.Link) (*Delivery, error) {
	server, hasAny, err := trustedServer(ctx, p.Vault.DB.Read(), accountID)
	switch {
	case err != nil || !hasAny:
		return nil, err
	case server == nil:
		return untrusted, nil
	}
	return p.deliverReset(ctx, server, accountID, link)
}

// RequestReset has a reset link mailed in the background, so that the answer tells nobody whether an
// address has an account.
func RequestReset(ctx context.Context, door auth.Door, email, from string) error {
	email, _ = input.Email(email)
	if err := door.Throttle.Use(ctx, resetsPerPlace, from); err != nil {
		return err
	}
	if err := door.Throttle.Use(ctx, resetsPerAddress, email); err != nil {
		return err
	}
	return door.DB.Write(ctx, func(tx *db.Tx) error {
		person, err := auth.PersonByEmail(ctx, tx.Conn, email)
		if err != nil {
			return err
		}
		return outbox.Add(ctx, tx, ResetJob, input.Or(person, ent.Account{}).ID)
	})
}

// RunReset answers a ResetJob.
func (p Post) RunReset(ctx context.Context, job outbox.Job) error {
	var server *ent.MailServer
	link, err := db.Write(ctx, p.Vault.DB, func(tx *db.Tx) (*auth.Link, error) {
		taken, err := outbox.Take(ctx, tx, job)
		if !taken || job.SubjectID == "" {
			return nil, err
		}
		if server, _, err = trustedServer(ctx, tx.Conn, job.SubjectID); server == nil {
			return nil, err
		}
		return auth.RequestedLink(ctx, tx, job.SubjectID, server.SaverID)
	})
	if err == nil && link != nil {
		_, err = p.deliverReset(ctx, server, job.SubjectID, link)
	}
	return err
}

func (p Post) deliverReset(ctx context.Context, server *ent.MailServer, accountID string, link *auth.Link) (*Delivery, error) {
	person, err := p.Vault.DB.Read().Account.Get(ctx, accountID)
	if err != nil {
		return nil, err
	}
	return p.deliver(ctx, server, *person.Email, phrase.New("Set a new password for Tenure").In(person.Language),
		phrase.New("This link sets a new password. It works once, for 24 hours:\n\n%s\n\nIf you did not ask for it, do nothing: your password stays.", link.At(p.origin(server))).In(person.Language)), nil
}

func trustedServer(ctx context.Context, conn db.Conn, accountID string) (trusted *ent.MailServer, hasAny bool, err error) {
	person, err := auth.Actor(ctx, conn, accountID)
	if err != nil {
		return nil, false, err
	}
	servers, err := conn.MailServer.Query().Where(mailserver.BrandIDIn(person.BrandIDs()...)).Order(mailserver.ByID()).All(ctx)
	for _, server := range servers {
		saver, err := auth.Actor(ctx, conn, server.SaverID)
		if err != nil || saver.ID == person.ID || auth.MayReset(saver, person) == nil {
			return server, true, err
		}
	}
	return nil, len(servers) > 0, err
}
