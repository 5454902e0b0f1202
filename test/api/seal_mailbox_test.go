package api_test

import (
	"maps"
	"strconv"

	"tenure/test/imapserver"
	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"MailboxInput.id": "desk mailbox", "Mutation.previewMailImport.id": "desk mailbox", "Mutation.importMail.id": "desk mailbox",
		"Mutation.removeMailbox.id": "desk mailbox", "Mutation.testMailbox.id": "own mailbox", "Mutation.checkMailbox.id": "own mailbox", "mailboxIds": "own mailbox",
		"Query.delegations.memberId": "assistant", "Query.delegationLog.id": "delegation", "Mutation.changeDelegation.id": "delegation",
		"Mutation.revokeDelegation.id": "delegation",
	})
}

func (f *furnished) mailboxSamples() map[string]string {
	const since = `"2027-03-01T00:00:00Z"`
	return map[string]string{
		"MailboxInput.own": "false", "MailboxInput.address": `"desk@example.org"`, "MailboxInput.host": `"127.0.0.1"`, "MailboxInput.port": f.ids["mailbox port"],
		"MailboxInput.security": "NONE", "Mutation.previewMailImport.since": since, "Mutation.importMail.since": since, "DelegationInput.privateSenders": "[]",
	}
}

// delegate adds a mailbox of the desk, and one of the owner's that an assistant has looked into.
func (f *furnished) delegate(word string) {
	server := imapserver.Start(f.T)
	f.ids["mailbox port"] = strconv.Itoa(server.Port)
	for kind, fields := range map[string]Vars{
		"desk mailbox": {"address": word + "@desk.test"},
		"own mailbox":  {"address": word + "@own.test", "own": true, "smtpHost": server.Host},
	} {
		f.ids[kind] = f.Owner.Do(`mutation($in: MailboxInput!) { saveMailbox(input: $in) { id } }`,
			Vars{"in": Merge(fields, Vars{"brandId": f.BrandID, "host": server.Host, "port": server.Port, "security": "NONE", "password": word})}).Get("id").String()
	}
	f.Settle()
	assistant := f.Hire(word+" assistant", Always(Call("proxy_mail_list", Vars{}), Report(word)))
	f.ids["assistant"] = assistant.ID
	f.ids["delegation"] = f.Owner.Do(`mutation($m: ID!, $in: DelegationInput!) { grantDelegation(memberId: $m, input: $in) { id } }`, Vars{"m": assistant.ID, "in": Vars{
		"mailboxIds": []string{f.ids["own mailbox"]}, "privateFolders": []string{word}, "privateSenders": []string{word + "@family.test"},
	}}).Get("id").String()
	server.Deliver("INBOX", imapserver.Mail{From: word + "@customer.test", Subject: word, Text: word}.Raw(), f.Clock.Now())
	f.Owner.Do(`mutation($id: ID!) { checkMailbox(id: $id) { id } }`, Vars{"id": f.ids["own mailbox"]})
	f.Settle()
	f.Assign(assistant, word+" sorted")
	f.Settle()
}
