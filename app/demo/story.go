package demo

import (
	"fmt"

	enttask "tenure/ent/task"
	"tenure/server/base/money"
	"tenure/server/work/task"
)

type hire struct {
	name, jobTitle, role, team          string
	budget                              money.Amount
	responsibilities, skills, workspace []string
	draft                               bool
}

var staff = []hire{
	{
		name: "Lisa", jobTitle: "Sales analyst", role: "sales", team: "Sales", budget: 20 * money.Unit,
		responsibilities: []string{"Sales figures and reports", "Quotes for cafés and offices", "General requests"}, skills: []string{"Spreadsheets", "Pricing"},
		workspace: []string{"shop:/orders"},
	},
	{
		name: "Tom", jobTitle: "Customer care", role: "support", team: "Service", budget: 10 * money.Unit,
		responsibilities: []string{"Replies to customers", "Complaints and late deliveries"}, skills: []string{"Writing", "De-escalation"},
		workspace: []string{"shop:/orders", "shop:/stock"},
	},
	{
		name: "Nora", jobTitle: "Purchasing assistant", role: "purchasing", team: "Purchasing", budget: 10 * money.Unit, draft: true,
		responsibilities: []string{"Comparing suppliers' offers"}, skills: []string{"Negotiation"},
	},
	{
		name: outsider, jobTitle: "Route planner", role: "support", team: "Delivery", budget: 5 * money.Unit,
		responsibilities: []string{"The van's rounds"}, skills: []string{"Route planning"},
	},
}

// story is a sample task, with the calls that the script makes for it.
type story struct {
	title, description, assignee string
	kind                         enttask.Type
	priority                     enttask.Priority
	dueInDays                    int
	files                        map[string]string
	customer                     *task.CustomerInput
	script                       []call
}

type call struct {
	tool      string
	arguments map[string]any
}

func do(tool string, pairs ...any) call {
	arguments := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		arguments[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	return call{tool, arguments}
}

// say is a reply without a tool.
func say(text string) call { return do("", "text", text) }

var stories = []story{
	{
		title: "Sum up last quarter's wholesale orders", assignee: "Lisa", kind: enttask.TypeAnalysis, priority: enttask.PriorityHigh, dueInDays: 2,
		description: "I need the total and our best customer for Friday's meeting, and a sheet that I can pass on.",
		files: map[string]string{"orders.csv": "customer,month,amount\nCafé Anker,October,1840.00\nStudio Nord,October,620.50\n" +
			"Café Anker,November,2115.00\nHotel Seeblick,November,1390.00\nStudio Nord,December,710.50\nHotel Seeblick,December,1724.00\n"},
		script: []call{
			do("take_on", "plan", "I will read the orders, add them up by customer and put the result in a sheet."),
			do("read_attachment", "name", "orders.csv", "rationale", "The figures are in the attached export."),
			do("calculate", "expression", "1840 + 620.5 + 2115 + 1390 + 710.5 + 1724", "rationale", "The quarter's total."),
			do("calculate", "expression", "round((1840 + 2115) / 8400 * 100, 1)", "rationale", "The largest customer's share."),
			do("write_file", "name", "wholesale-by-customer.xlsx", "content", "Customer,Amount\nCafé Anker,3955.00\nHotel Seeblick,3114.00\nStudio Nord,1331.00"),
			do("report", "text", "Wholesale orders came to **8,400.00** last quarter.\n\n| Customer | Amount | Share |\n|---|--:|--:|\n"+
				"| Café Anker | 3,955.00 | 47.1% |\n| Hotel Seeblick | 3,114.00 | 37.1% |\n| Studio Nord | 1,331.00 | 15.8% |\n\n"+
				"Café Anker is our best customer, but it **ordered nothing in December**. That may be worth a call. The sheet is attached."),
		},
	},
	{
		title: "Draft a quote for the Weber law office", assignee: "Lisa", kind: enttask.TypeWriting, priority: enttask.PriorityNormal, dueInDays: 5,
		description: "They want 12 kg of the house blend a month. Our list price is 24.50 a kilo.",
		script: []call{
			do("take_on", "plan", "I will work out the monthly price and draft a short quote."),
			do("calculate", "expression", "12 * 24.50", "rationale", "The monthly price before any discount."),
			do("ask", "question", "At list price that is **294.00** a month. Is there anything that I should know before I draft the quote?"),
			do("write_file", "name", "quote-weber.md", "content", "# Quote for the Weber law office\n\n12 kg of house blend a month, at 24.50 a kilo: **294.00 a month**."),
			do("report", "text", "The draft is attached: 12 kg a month for **294.00**.\n\nAs a script, I could not take your answer into account. A real model would have."),
		},
	},
	{
		title: "Answer Mr Okafor about his late parcel", assignee: "Lisa", kind: enttask.TypeCustomerRequest, priority: enttask.PriorityLow, dueInDays: 1,
		description: "His subscription parcel is six days late. Please draft a reply; I will send it.",
		script: []call{
			do("find_colleagues", "query", "late deliveries", "rationale", "This is not about sales figures or quotes."),
			do("hand_over", "colleagueId", "Tom", "reason", "Late deliveries are Tom's responsibility."),
		},
	},
	{
		title: "Refund Kim Berger's torn bag", assignee: "Tom", kind: enttask.TypeCustomerRequest, priority: enttask.PriorityHigh, dueInDays: 1,
		description: "One of the two bags in order 1042 arrived torn. Please refund that bag and let Kim know.",
		customer:    &task.CustomerInput{Name: "Kim Berger", Addresses: []string{"kim.berger@example.org"}},
		script: []call{
			do("take_on", "plan", "I will look up the order, refund one bag and then write to Kim."),
			do("find_operations", "query", "order refund"),
			do("invoke_operation", "operation", "shop:getOrder", "arguments", map[string]any{"orderId": "1042"}, "rationale", "To see what was paid."),
			do("invoke_operation", "operation", "shop:refundOrder", "arguments", map[string]any{"orderId": "1042", "amountCents": 1890, "reason": "One bag arrived torn"},
				"rationale", "The order was two equal bags for 37.80, so one bag is 18.90. Nothing has been refunded yet."),
			do("send_email", "to", []string{"kim.berger@example.org"}, "subject", "Your refund for order 1042",
				"body", "Dear Kim,\n\nI am sorry that one of your bags arrived torn. We have refunded it. The money should reach you within a few days.\n\nKind regards,\nTom",
				"rationale", "The refund has gone through, so Kim should hear of it."),
			do("report", "text", "The torn bag is refunded, and Kim has been told."),
		},
	},
	{
		title: "Compare the three offers for paper bags", assignee: "Nora", kind: enttask.TypeResearch, priority: enttask.PriorityNormal, dueInDays: 9,
		description: "Per 1,000 bags: Papyra 182 plus 25 delivery, Kraft & Co 199 delivered, Ecopack 171 plus 45 delivery.",
		script: []call{
			do("take_on", "plan", "I will compare the offers by their price with delivery."),
			do("calculate", "expression", "min(182 + 25, 199, 171 + 45)"),
			do("report", "text", "**Kraft & Co** is cheapest with delivery: 199, against 207 for Papyra and 216 for Ecopack."),
		},
	},
	{
		title: researchTitle, assignee: "Lisa", kind: enttask.TypeResearch, priority: enttask.PriorityLow, dueInDays: 7,
		description: "Before we buy for the spring blend: what do Sidama and Huila cost, and where are prices heading?",
	},
	{
		title: "Choose the beans for the spring blend", assignee: "Maya Lindqvist", kind: enttask.TypeGeneral, priority: enttask.PriorityNormal, dueInDays: 14,
		description: "The samples from Huila and Sidama are in the cupping room.",
	},
}

const givingUp = "My last step did not happen, so I stopped there. A real model would have looked for another way."

// The scripts for work that no story gives to that member.
var (
	afterHandOver = []call{
		do("take_on", "plan", "I will draft a short apology that says what happens next."),
		do("report", "text", "Here is the draft:\n\n> Dear Mr Okafor,\n>\n> I am sorry that your coffee is six days late. We are tracing the parcel today, "+
			"and will send a fresh one if it has not arrived by Friday.\n\nThe replacement is my suggestion, so please confirm it before you send this."),
	}
	forAnyTask = []call{
		do("take_on", "plan", "I will look at my inbox and then report."),
		do("own_inbox", "rationale", "A script takes this step whatever the task says."),
		do("report", "text", "This is the sample company: I run on a script and **have not read your task**. With a real model, my result would stand here."),
	}
)
