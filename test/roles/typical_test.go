package roles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

var (
	allModules = []string{"CRM", "QUOTES", "CONTRACTS", "INVOICING", "FINANCE", "REPORTING", "PURCHASING", "WAREHOUSE", "SHIPPING", "SALES_CHANNELS", "MARKETING", "WEBSITE", "TIME_TRACKING"}
	erp        = []string{
		"GET /contacts listContacts", "POST /leads createLead", "GET /contracts listContracts", "GET /orders listOrders", "POST /reviews/reply replyToReview",
		"GET /calendar listMeetings", "GET /projects listProjects", "GET /campaigns listCampaigns", "POST /posts/publish publishPost",
		"GET /pages listPages", "POST /pages/edit updatePage", "GET /listings listListings", "POST /listings/edit updateListing",
		"GET /invoices listInvoices", "POST /invoices createInvoice", "GET /bills listBills", "GET /reports listReports",
		"GET /suppliers listSuppliers", "POST /purchases createPurchase", "GET /shipments listShipments",
	}
)

// typicalWork is, for each profile, a task that its description promises, as the calls that it takes.
func typicalWork(ownerID string) map[string][]Answer {
	mail := Call("send_email", Vars{"to": []string{"ana@example.org"}, "subject": "Your enquiry", "body": "Thank you."})
	sheet := Call("write_file", Vars{"name": "result.xlsx", "content": "Item,Amount\nTotal,10"})
	sum := Call("calculate", Vars{"expression": "4 + 6"})
	knowledge := Call("search_knowledge", Vars{"query": "opening hours"})
	delegate := []Answer{Call("find_colleagues", Vars{"query": "Olivia"}), Call("assign_subtask", Vars{"assigneeId": ownerID, "title": "Decide", "description": "Please."}), Call("wait", Vars{})}
	text := Vars{"text": "New"}
	return map[string][]Answer{
		"core.team_lead":            append([]Answer{Call("team_report", nil)}, delegate...),
		"core.executive_assistant":  {invoke("erp:listMeetings"), invoke("erp:listContacts"), Call("search", Vars{"query": "due"}), mail},
		"projects.project_manager":  append([]Answer{invoke("erp:listProjects"), sheet, give("", "Build the stage")}, delegate...),
		"core.researcher":           {Call("web_search", Vars{"query": "grants for roasters"}), sheet},
		"crm.sales":                 {invoke("erp:listContacts"), invoke("erp:createLead", text), mail},
		"tickets.support":           {knowledge, invoke("erp:listOrders"), invoke("erp:replyToReview", text), Call("draft_article", Vars{"title": "Returns", "body": "Within 30 days."}), mail},
		"contracts.account_manager": {invoke("erp:listContracts"), sum, give(ownerID, "Offer Ana the larger plan")},
		"core.receptionist":         {knowledge, Call("find_colleagues", Vars{"query": "quotes"}), mail},
		"marketing.content":         {invoke("erp:listCampaigns"), sheet, invoke("erp:publishPost", text)},
		"website.seo":               {invoke("erp:listPages"), invoke("erp:updatePage", text)},
		"channels.ecommerce":        {invoke("erp:listListings"), invoke("erp:updateListing", text)},
		"invoicing.receivables":     {invoke("erp:listInvoices"), sum, invoke("erp:createInvoice", text), mail},
		"finance.payables":          {invoke("erp:listBills"), sum, sheet},
		"reporting.controlling":     {invoke("erp:listReports"), invoke("erp:listInvoices"), sum, sheet},
		"hr.administration":         {invoke("staff:listAbsences"), sum, sheet},
		"purchasing.buyer":          {invoke("erp:listSuppliers"), mail, sum, invoke("erp:createPurchase", text)},
		"warehouse.logistics":       {invoke("erp:listShipments"), invoke("erp:listOrders"), mail},
	}
}

func TestEveryProfileFinishesATypicalTaskWithItsOwnRightsAndTools(t *testing.T) {
	t.Parallel()
	co := New(t)
	connect(co, "ERP", allModules, erp...)
	connect(co, "Staff", []string{"HR"}, "GET /absences listAbsences")
	post := mailserver.Start(mailserver.Options{})
	t.Cleanup(post.Close)
	co.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { host } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "host": post.Host, "port": post.Port, "security": "NONE", "fromAddress": "team@acme.example"}})
	co.UpdateWebSettings(Vars{"braveApiKey": SearchKey})

	work, tasks := typicalWork(co.Owner.ID), map[string]Task{}
	offered := Strings(co.Owner.Do(`query($b: ID!) { jobProfiles(brandId: $b) { key } }`, Vars{"b": co.BrandID}).Get("#.key"))
	require.Len(t, offered, len(work))
	for _, key := range offered {
		require.Contains(t, work, key, "add a typical task for this profile")
		script := append(append([]Answer{TakeOn, Call("look_up_expertise", Vars{"chapter": 1})}, work[key]...), Checked("Finished."))
		tasks[key] = co.Assign(co.Hire(key, Plays(script...), as(key), Vars{"workspace": proposed(co, key)}), "Typical work")
	}

	for open := true; open; {
		co.Settle()
		open = false
		for _, task := range tasks {
			if id := waiting(task); id != "" {
				co.Owner.Do(`mutation($id: ID!) { approve(id: $id) { id } }`, Vars{"id": id})
				open = true
			}
			for _, part := range task.Get(`subtasks { id status }`).Get(`subtasks.#(status=="OPEN")#.id`).Array() {
				co.Owner.Do(`mutation($id: ID!) { setTaskStatus(id: $id, status: DONE) { id } }`, Vars{"id": part.String()})
				open = true
			}
		}
	}

	for key, task := range tasks {
		require.Empty(t, task.Steps().Get(`#(failed==true)#`).Array(), key)
		require.Equal(t, "IN_REVIEW", task.Status(), key)
	}
}
