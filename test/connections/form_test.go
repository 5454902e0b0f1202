package connections_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

func bookingForm(path string) Vars {
	return Vars{"name": "bookPickup", "title": "Book a pickup", "method": "post", "path": path, "formBody": true, "parameters": []Vars{
		{"name": "parcels", "in": "BODY", "type": "INTEGER", "required": true}, {"name": "express", "in": "QUERY", "type": "BOOLEAN"},
	}}
}

func TestAnOperationIsDefinedInAFormAndTried(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	api := startSystem(t)
	courier := connect(co, connectManually, "Courier", Vars{"baseUrl": api.URL})

	courier.define(bookingForm("/depots/{depot}/pickups"))

	trial := courier.try("bookPickup", Vars{"depot": "Köln Süd", "parcels": "3", "express": true})
	require.JSONEq(t, `{"done": true, "problem": null, "answer": "{\"ok\":true}"}`, trial.Raw)
	require.Equal(t, []string{"POST /depots/K%C3%B6ln%20S%C3%BCd/pickups?express=true"}, api.lines())
	require.Equal(t, "parcels=3", api.last().body)
	require.Contains(t, co.Owner.Do(`query($b: ID!) { auditLog(brandId: $b) { nodes { action } } }`, Vars{"b": co.BrandID}).Raw, "connection.operation_tried")
	saved := courier.operation("bookPickup", "resultFields form { parameters { name in } }")
	require.Equal(t, []string{"ok"}, Strings(saved.Get("resultFields")), "a trial shows which fields there are to hide")
	require.Equal(t, "PATH", saved.Get(`form.parameters.#(name=="depot").in`).String())

	incomplete := Vars{"id": courier.idOf("bookPickup"), "arguments": Vars{"depot": "a"}}
	require.Contains(t, co.Owner.Refused("INVALID", tryOperation, incomplete).Message, "parcels")
	co.AddRole("Managers", "TEAM_VIEW", "TEAM_MANAGE")
	co.Invite("Mia Manager", "Managers").Refused("FORBIDDEN", tryOperation, incomplete)
	require.Equal(t, "name", co.Owner.Refused("INVALID", saveOperation, courier.id, Vars{"form": bookingForm("/other")}).Field)
	outward := Merge(bookingForm("/../admin"), Vars{"name": "other"})
	require.Equal(t, "path", co.Owner.Refused("INVALID", saveOperation, courier.id, Vars{"form": outward}).Field)
	require.Len(t, api.lines(), 1)
}

func TestAMemberFillsOnlyTheVariablesOfAStoredGraphQLOperation(t *testing.T) {
	t.Parallel()
	co := New(t)
	api := startSystem(t)
	billing := connect(co, connectManually, "Billing", Vars{"baseUrl": api.URL + "/graphql"})
	const query = `query($number: ID!) { invoice(number: $number) { total } }`
	billing.define(Vars{"name": "getInvoice", "title": "Read an invoice", "graphql": query})
	billing.define(Vars{"name": "credit", "title": "Credit an invoice", "graphql": `mutation($input: CreditInput!) { credit(input: $input) { id } }`})
	billing.classify("getInvoice", Vars{})
	billing.classify("credit", Vars{"effect": "MONEY", "amountArgument": "input.amount"})
	tom := hire(co, "Tom", "billing:")

	api.answers(says(http.StatusOK, `{"data":{"invoice":{"total":119}}}`))
	results := tom.does(invoke("getInvoice", Vars{"number": `7") { id } #`}), invoke("getInvoice", Vars{"number": "7", "query": "mutation { wipe }"}))

	require.Contains(t, results[0], "119")
	require.Contains(t, results[1], "unknown")
	require.Equal(t, []string{"POST /graphql"}, api.lines())
	require.Equal(t, []string{query, `7") { id } #`}, Strings(gjson.Get(api.last().body, "[query,variables.number]")))

	api.answers(says(http.StatusOK, `{"errors":[{"message":"The period is closed."}]}`))
	credit := tom.proposes(invoke("credit", Vars{"input": Vars{"amount": 19.5}}))
	require.Equal(t, "19.50", credit.get("amount { amount }").Get("amount.amount").String())
	credit.approve()
	require.Regexp(t, `(?s)It failed.*The period is closed`, tom.results()[0])
}
