package demo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	enttask "tenure/ent/task"
	"tenure/server/work/task"
)

// chore is a task of the company's past, with the script's replies and what Maya made of them.
type chore struct {
	story
	ago     time.Duration
	replies [][]call
	// rewrite is the mail as Maya changed it, and answer what she said to a question.
	rewrite, answer string
	// praised is a good rating, and complaint the reason of a bad one.
	praised   bool
	complaint string
	// teaches is the script's reply when the member learns from that, and overrules the lesson that it contradicts.
	teaches, overrules string
}

var (
	cafes       = []string{"Café Anker", "Studio Nord", "Hotel Seeblick", "Bakery Voss", "Pier Nine", "The Reading Room", "Dune Hostel", "Kanal Bistro", "Meyer Architects"}
	subscribers = []string{"Ada Brandt", "Leo Santos", "Mira Yilmaz", "Paul Dietz", "Ines Moreau", "Sam Novak"}
)

// chores is the company's past, oldest first.
func chores() []chore {
	all := slices.Concat(quotes(), replies())
	slices.SortStableFunc(all, func(a, b chore) int { return cmp.Compare(b.ago, a.ago) })
	return all
}

// quotes is Lisa's way up. Maya rewrites three early mails and approves the next 25, which earns a
// promotion. The results take longer to get right, so that proposal is still open.
func quotes() (all []chore) {
	const count = 52
	for i := range count {
		cafe, kilos := cafes[i%len(cafes)], 6+i*5%13
		address := "orders@" + strings.NewReplacer(" ", "-", "é", "e").Replace(strings.ToLower(cafe)) + ".example"
		price := fmt.Sprintf("%.2f", 24.5*float64(kilos))
		body := func(terms string) string {
			return fmt.Sprintf("Dear %s team,\n\n%d kg of our house blend come to %s%s\n\nKind regards,\nLisa", cafe, kilos, price, terms)
		}
		terms := []string{".", " before VAT.", " before VAT, with free delivery.", " before VAT, with free delivery. This holds for 30 days."}
		if i > 16 {
			terms[3] = strings.Replace(terms[3], "30", "14", 1)
		}
		learned := min(i/2, len(terms)-1)
		next := chore{ago: time.Duration(86-i*85/(count-1)) * day, praised: i > 8 && i%6 == 3}
		next.story = story{
			title: fmt.Sprintf("Send %s a quote for %d kg", cafe, kilos), description: "They asked for the house blend.", assignee: "Lisa",
			kind: enttask.TypeWriting, priority: enttask.PriorityNormal, dueInDays: 2, customer: &task.CustomerInput{Name: cafe, Addresses: []string{address}},
		}
		next.replies = [][]call{{
			do("take_on", "plan", "I will look up the price and send the quote."),
			do("send_email", "to", []string{address}, "subject", "Your quote", "body", body(terms[learned]), "rationale", "The price is from the wholesale list."),
		}, {do("report", "text", fmt.Sprintf("I sent %s a quote: %d kg for **%s** before VAT.", cafe, kilos, price))}}
		if i%8 == 0 {
			next.replies[0] = slices.Insert(next.replies[0], 1, do("search_knowledge", "query", "wholesale prices"))
		}
		if i < 6 && i%2 == 1 {
			next.rewrite = body(terms[learned+1])
			next.teaches = "FOR: quotes\nRULE: " + []string{
				"Say in every quote that prices are before VAT.", "Mention free delivery in quotes that qualify for it.", "Say that a quote holds for 30 days.",
			}[learned]
		}
		all = append(all, next)
	}
	all[2].ask("Should I offer a discount on this amount?", "No, only from 20 kg a month.", "RULE: Offer a discount only from 20 kg a month.\nFOR: quotes")
	all[10].ask("They order every month. Should I quote for the whole year?", "Just this order, please.", "")
	all[12].complain("I had to open the mail to see the price per kilo.", "RULE: Name the price per kilo in the report on a quote.\nFOR: quotes")
	all[22].complain("They take decaf too, and we never mention it.", "RULE: Offer decaf along with the house blend.\nFOR: quotes\nCUSTOMER: yes")
	all[16].complain("Green coffee prices move too fast for 30 days.", "RULE: Say that a quote holds for 14 days.\nFOR: quotes")
	all[16].overrules = "Say that a quote holds for 30 days."
	for _, i := range []int{3, 4, 6, 7, 8, 11} {
		all[i].complaint = "This should have gone out sooner."
	}
	all[14].replies[0] = slices.Insert(all[14].replies[0], 1, do("note", "text", "The Reading Room is closed on Mondays, so deliveries go out on Tuesdays."))
	return append(all, chore{
		ago: 33 * day, praised: true,
		story: story{title: "Find our busiest day for orders", description: "Look at the last three months.", assignee: "Lisa", kind: enttask.TypeAnalysis, priority: enttask.PriorityLow, dueInDays: 4},
		replies: [][]call{{
			do("take_on", "plan", "I will count the orders by weekday."), do("note", "text", "Maya wants figures by week, not by day, unless she says otherwise."),
			do("report", "text", "**Monday** is the busiest day, with 31% of all wholesale orders."),
		}},
	})
}

// replies is Tom's setback: Maya lets him close customers' requests himself, and then objects to two.
func replies() (all []chore) {
	matters := []struct{ title, wrote, draft string }{
		{"a late parcel", "My coffee should have come last week.", "I am sorry for the wait. We are tracing your parcel today."},
		{"a coarser grind", "Can I get my next bag ground for a French press?", "Of course. Your next bag will be ground for a French press."},
		{"a holiday pause", "I am away for three weeks. Can you hold my subscription?", "We have noted the pause, and will write before your next parcel."},
		{"a torn bag", "One bag was open when it arrived.", "I am sorry about that. A fresh bag goes out after our next roasting day."},
	}
	for i, daysAgo := range []int{83, 76, 68, 61, 54, 46, 39, 32, 25, 18, 11, 5, 2} {
		name, matter := subscribers[i%len(subscribers)], matters[i%len(matters)]
		all = append(all, chore{
			ago: time.Duration(daysAgo)*day + 3*time.Hour, praised: i%4 == 3,
			story: story{
				title: fmt.Sprintf("Draft a reply to %s about %s", name, matter.title), description: fmt.Sprintf("%s wrote: “%s”", name, matter.wrote), assignee: "Tom",
				kind: enttask.TypeCustomerRequest, priority: enttask.PriorityNormal, dueInDays: 1, customer: &task.CustomerInput{Name: name},
			},
			replies: [][]call{{do("take_on", "plan", "I will draft a short reply."), do("report", "text", fmt.Sprintf("Here is the draft:\n\n> Dear %s,\n>\n> %s", name, matter.draft))}},
		})
	}
	all[0].complain("Say when they will hear from us again.", "RULE: Tell the customer when they will hear from us next.\nFOR: complaints")
	all[6].replies[0] = slices.Insert(all[6].replies[0], 1, do("note", "text", "Customers ask for a pause mostly before school holidays."))
	all[9].complain("A new grind starts with the parcel after next.", "RULE: Say that a change to a subscription starts with the parcel after next.\nFOR: subscriptions")
	all[11].complain("We offer a refund or a fresh bag. Let the customer choose.", "RULE: Let the customer choose between a refund and a fresh bag.\nFOR: damaged parcels")
	all[12].ask("Should I promise a fresh parcel already?", "Only after eight working days.", "RULE: Promise a fresh parcel only after eight working days.\nFOR: late parcels")
	all[12].replies[1] = slices.Insert(all[12].replies[1], 0, do("draft_article", "title", "Answering about late parcels",
		"body", "1. Apologise, and say that we are tracing the parcel.\n2. Say when the customer will hear from us.\n3. Promise a fresh parcel only after eight working days."))
	return all
}

func (c *chore) complain(reason, teaches string) {
	c.praised, c.complaint, c.teaches = false, reason, teaches
}

// ask puts a question between the plan and the rest of the work.
func (c *chore) ask(question, answer, teaches string) {
	c.replies = slices.Concat([][]call{{c.replies[0][0], do("ask", "question", question)}, c.replies[0][1:]}, c.replies[1:])
	c.answer, c.teaches = answer, teaches
}
