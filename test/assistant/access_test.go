package assistant_test

import (
	"cmp"
	"time"

	"tenure/ent/glimpse"
	"tenure/test/imapserver"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

const mailPassword = "mailbox-marker-91c7"

// postbox is one of Petra's mailboxes, with the server that its mail leaves through.
type postbox struct {
	*mailserver.Server

	folders     *imapserver.Server
	id, address string
}

func (o *office) connect(address string) postbox {
	o.T.Helper()
	out := mailserver.Start(mailserver.Options{Security: "NONE", Username: address, Password: mailPassword})
	o.T.Cleanup(out.Close)
	in := imapserver.Start(o.T, imapserver.Options{Username: address, Password: mailPassword})
	in.AddFolder("Sent", `\Sent`)
	return postbox{out, in, o.petra.Do(`mutation($in: MailboxInput!) { saveMailbox(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": o.BrandID, "own": true, "address": address, "password": mailPassword,
		"host": in.Host, "port": in.Port, "security": "NONE", "smtpHost": out.Host, "smtpPort": out.Port, "smtpSecurity": "NONE",
	}}).Get("id").String(), address}
}

// delegate gives Eva both of Petra's mailboxes. Petra's family is private.
func (o *office) delegate() {
	o.T.Helper()
	o.Settle()
	o.delegationID = o.petra.Do(`mutation($m: ID!, $in: DelegationInput!) { grantDelegation(memberId: $m, input: $in) { id } }`,
		Vars{"m": o.eva.ID, "in": Vars{"mailboxIds": []string{o.work.id, o.board.id}, "privateSenders": []string{"@family.test"}}}).Get("id").String()
}

// file puts a mail in the inbox, or without a sender among the sent ones.
func (o *office) file(in postbox, mail imapserver.Mail) {
	o.Clock.Pass(time.Second)
	folder := "INBOX"
	if mail.From == "" {
		folder, mail.From = "Sent", in.address
	}
	mail.To = cmp.Or(mail.To, in.address)
	in.folders.Deliver(folder, mail.Raw(), o.Clock.Now())
}

// arrive files a mail, has the mailbox read, and gives the id by which a script can name it in Eva's view.
func (o *office) arrive(in postbox, mail imapserver.Mail) string {
	o.T.Helper()
	o.Settle()
	o.file(in, mail)
	o.petra.Do(`mutation($id: ID!) { checkMailbox(id: $id) { id } }`, Vars{"id": in.id})
	o.Settle()
	return o.DB.Read().Glimpse.Query().Where(glimpse.DelegationID(o.delegationID), glimpse.MessageID(mail.ID)).OnlyIDX(o.T.Context())
}

func (o *office) revoke() {
	o.T.Helper()
	o.petra.Do(`mutation($id: ID!) { revokeDelegation(id: $id) { id } }`, Vars{"id": o.delegationID})
}

// keepToPublicAddresses takes from Petra the right to reach private ones.
func (o *office) keepToPublicAddresses() {
	o.T.Helper()
	o.Owner.Do(`mutation($in: RoleInput!) { saveRole(input: $in) { id } }`,
		Vars{"in": Vars{"id": o.RoleID("Director"), "brandId": o.BrandID, "name": "Director", "rights": directorsRights}})
}

// accesses is Petra's log, oldest first.
func (o *office) accesses() []string {
	o.T.Helper()
	return Strings(o.petra.Do(`query($id: ID!) { delegationLog(id: $id) { nodes { action } } }`, Vars{"id": o.delegationID}).Get("nodes.@reverse.#.action"))
}
