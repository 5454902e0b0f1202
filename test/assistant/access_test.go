package assistant_test

import (
	"cmp"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/ent"
	"tenure/ent/access"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/org/login"
	"tenure/test/mailserver"
)

const mailPassword = "mailbox-marker-91c7"

// postbox is a delegated mailbox, with the server that its mail leaves through.
type postbox struct {
	*mailserver.Server

	id, address string
}

// delegate gives Eva two of Petra's mailboxes. Petra's family is private.
func (o *office) delegate() {
	ctx, conn := o.T.Context(), o.DB.Read()
	box, err := secret.NewBox(o.secretKey)
	require.NoError(o.T, err)
	connect := func(address string) postbox {
		server := mailserver.Start(mailserver.Options{Security: "NONE", Username: address, Password: mailPassword})
		o.T.Cleanup(server.Close)
		loginID, err := db.Write(ctx, o.DB, func(tx *db.Tx) (string, error) {
			return login.Vault{DB: o.DB, Box: box}.Save(ctx, tx, o.BrandID, login.Login{Kind: login.Basic, Secret: mailPassword})
		})
		require.NoError(o.T, err)
		row := conn.Mailbox.Create().SetCreatedAt(conn.Now).SetBrandID(o.BrandID).SetOwnerID(o.petra.ID).SetLoginID(loginID).SetAddress(address).
			SetHost(server.Host).SetPort(server.Port).SetSecurity("NONE").SetSignIn("PASSWORD").SetReadsFrom(conn.Now).
			SetSMTPHost(server.Host).SetSMTPPort(server.Port).SetSMTPSecurity("NONE").SetMayBePrivate(true).SaveX(ctx)
		return postbox{server, row.ID, address}
	}
	o.work, o.board = connect("petra@acme.test"), connect("board@acme.test")
	o.delegationID = conn.Delegation.Create().SetCreatedAt(conn.Now).SetBrandID(o.BrandID).SetMemberID(o.eva.ID).SetPersonID(o.petra.ID).
		SetMailboxes(map[string]int64{o.work.id: 0, o.board.id: 0}).SetPrivateFolders([]string{}).SetPrivateSenders([]string{"@family.test"}).SaveX(ctx).ID
}

// arrive puts a mail in Eva's view, and gives its id there.
func (o *office) arrive(in postbox, mail ent.Glimpse) string {
	o.Clock.Pass(time.Second)
	conn := o.DB.Read()
	if mail.Recipients == nil {
		mail.Recipients = []string{in.address}
	}
	return conn.Glimpse.Create().SetCreatedAt(conn.Now).SetReceivedAt(conn.Now).SetDelegationID(o.delegationID).SetMailboxID(in.id).
		SetKey(mail.MessageID).SetMessageID(mail.MessageID).SetParents(mail.Parents).SetFolders([]string{"INBOX"}).SetOutgoing(mail.Outgoing).
		SetFromName(mail.FromName).SetFromAddress(cmp.Or(mail.FromAddress, in.address)).SetRecipients(mail.Recipients).SetCopies(mail.Copies).SetReplyTo(mail.ReplyTo).
		SetSubject(mail.Subject).SetText(mail.Text).SetAttachmentNames(mail.AttachmentNames).SetAutomatic(mail.Automatic).SetFailedDmarc(mail.FailedDmarc).
		SaveX(o.T.Context()).ID
}

func (o *office) revoke() {
	o.DB.Read().Delegation.UpdateOneID(o.delegationID).SetRevokedAt(o.Clock.Now()).ExecX(o.T.Context())
}

// keepToPublicAddresses makes a mailbox one that someone without the right to reach private ones has saved.
func (o *office) keepToPublicAddresses(box postbox) {
	o.DB.Read().Mailbox.UpdateOneID(box.id).SetMayBePrivate(false).ExecX(o.T.Context())
}

// accesses is Petra's log, oldest first.
func (o *office) accesses() []string {
	return append([]string{}, o.DB.Read().Access.Query().Order(access.ByID()).Select(access.FieldAction).StringsX(o.T.Context())...)
}
