package api_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"strconv"

	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"ticketId": "ticket", "Query.ticket.id": "ticket", "Mutation.updateTicket.id": "ticket", "seenLetterId": "letter",
		"categoryId": "category", "CategoryInput.id": "category", "Mutation.removeCategory.id": "category", "poolIds": "person",
		"Mutation.releaseMail.id": "held mail", "Mutation.discardMail.id": "held mail",
	})
}

var ticketSamples = map[string]string{
	"rawBase64": strconv.Quote(encodeMail("From: nobody@example.org\n\nHello")), "TicketInput.address": `"nobody@example.org"`, "DeskInput.relays": "[]",
}

func encodeMail(raw string) string { return base64.StdEncoding.EncodeToString([]byte(raw)) }

// serve adds a category, a ticket with a reply, and held mail.
func (f *furnished) serve(word string) {
	mails := 0
	receive := func(header string) (letterID, taskID string) {
		mails++
		letter := f.Owner.Do(`mutation($b: ID!, $raw: String!) { receiveMail(brandId: $b, rawBase64: $raw) { letter { id task { id } } } }`, Vars{
			"b": f.BrandID, "raw": encodeMail(fmt.Sprintf("%sFrom: %[2]s <%[2]s@customer.test>\nSubject: %[2]s %[3]d\n\n%[2]s", header, word, mails)),
		}).Get("letter")
		return letter.Get("id").String(), letter.Get("task.id").String()
	}
	f.ids["category"] = f.Owner.Do(`mutation($in: CategoryInput!) { saveCategory(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": f.BrandID, "name": word, "clues": []string{word}, "poolIds": []string{f.Owner.ID}}}).Get("id").String()
	f.Owner.Do(`mutation($in: DeskInput!) { saveDesk(input: $in) { id } }`, Vars{"in": Vars{"brandId": f.BrandID, "relays": []string{word + "@relay.test"}, "dailyLimit": 5}})
	f.ids["letter"], f.ids["ticket"] = receive("")
	f.Owner.Do(`mutation($in: ReplyInput!) { replyToTicket(input: $in) { id } }`, Vars{"in": Vars{"ticketId": f.ids["ticket"], "body": word}})
	f.renew["held mail"] = func() string { id, _ := receive("Precedence: bulk\n"); return id }
	f.ids["held mail"] = f.renew["held mail"]()
	f.Settle()
}
