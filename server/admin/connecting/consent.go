package connecting

import (
	"context"

	entintegration "tenure/ent/integration"
	entmailbox "tenure/ent/mailbox"
	"tenure/ent/mailserver"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/org/login"
	"tenure/server/work/calendar"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
)

// Use is what a login is for.
type Use string

// The uses, as the API spells them.
const (
	ForConnection  Use = "CONNECTION"
	ForMailServer  Use = "MAIL_SERVER"
	ForDeskMailbox Use = "DESK_MAILBOX"
	ForOwn         Use = "OWN"
)

// Consent says what a consent was for.
type Consent struct {
	BrandID       string
	Use           Use
	IntegrationID *string
}

// FinishConsent completes a consent, and puts what waited for it to work.
func FinishConsent(ctx context.Context, board integration.Switchboard, who *actor.Actor, state, code, issuer string) (*Consent, error) {
	given, err := board.Vault.FinishConsent(ctx, who, state, code, issuer)
	if err != nil {
		return nil, err
	}
	use, name, err := useOf(ctx, board.Vault.DB.Read(), given.ID)
	if err != nil {
		return nil, err
	}
	event := audit.Event{BrandID: given.BrandID, Action: "login.consent_given", SubjectID: given.ID, SubjectName: name, Private: use == ForOwn}
	err = board.Vault.DB.Write(ctx, func(tx *db.Tx) error {
		return db.Steps(
			func() error { return mail.ClearTrouble(ctx, tx, given.ID) },
			func() error { return mailbox.AfterConsent(ctx, tx, given.ID) },
			func() error { return calendar.ClearTrouble(ctx, tx, given.ID) },
			func() error { return audit.Record(ctx, tx, who, event) },
		)
	})
	if err != nil {
		return nil, err
	}
	consent := &Consent{BrandID: given.BrandID, Use: use}
	system, err := board.AfterConsent(ctx, who, given.ID)
	if system != nil {
		consent.IntegrationID = &system.ID
	}
	return consent, err
}

// useOf finds what has a login, and its name unless that is a person's own.
func useOf(ctx context.Context, conn db.Conn, loginID string) (use Use, name string, err error) {
	if ownerID, err := login.OwnerOf(ctx, conn, loginID); ownerID != "" || err != nil {
		return ForOwn, "", err
	}
	for use, read := range map[Use]func(context.Context) ([]string, error){
		ForConnection:  conn.Integration.Query().Where(entintegration.LoginID(loginID)).Select(entintegration.FieldName).Strings,
		ForMailServer:  conn.MailServer.Query().Where(mailserver.LoginID(loginID)).Select(mailserver.FieldHost).Strings,
		ForDeskMailbox: conn.Mailbox.Query().Where(entmailbox.LoginID(loginID)).Select(entmailbox.FieldAddress).Strings,
	} {
		if names, err := read(ctx); len(names) > 0 || err != nil {
			return use, append(names, "")[0], err
		}
	}
	return ForConnection, "", nil
}
