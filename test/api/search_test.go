package api_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

// A word that several of the newest rows have is looked for in another way than a rare one.
func TestCommonAndRareWordsAreFoundAlike(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.CreateTask(co.Owner, "Invoice 1")
	co.CreateTask(co.Owner, "Second", Vars{"description": "Two INVOICES, 100% paid"})
	co.CreateTask(co.Owner, "Third").Comment("An invoice for Kim?")
	co.CreateTask(co.Owner, "Invoice 4").Comment("The invoice again")
	co.CreateTask(co.Owner, "Parcel for Kim")
	other := co.OtherBrand("Other", "Otto Other")
	other.CreateTask(other.Owner, "Invoice for Kim")
	for i, text := range []string{"Invoice", "Your invoice", "An invoice for Kim", "Invoices", "A parcel of 2 kg"} {
		co.Owner.Do(`mutation($in: TicketInput!) { createTicket(input: $in) { id } }`,
			Vars{"in": Vars{"brandId": co.BrandID, "subject": "Help", "text": text, "address": fmt.Sprint(string(rune('a'+i)), "@example.org")}})
	}

	for search, want := range map[string][]string{
		"voice":         {"Invoice 4", "Third", "Second", "Invoice 1"},
		"voice voice":   {"Invoice 4", "Third", "Second", "Invoice 1"},
		"kim":           {"Parcel for Kim", "Third"},
		"invoice kim?":  {"Third"},
		"invoice % two": {"Second"},
		"parcel third":  {},
	} {
		require.Equal(t, want, titles(co, co.Owner, fmt.Sprintf("search: %q", search)), search)
	}
	for search, want := range map[string]string{
		"voice": "[4,3,2,1]", "invoice kim": "[3]", "c@example": "[3]", "2": "[5,2]", "2 invoice": "[2]", "#2": "[2]", "#5 invoice": "[]",
	} {
		found := list(co, co.Owner, "tickets", fmt.Sprintf("filter: {search: %q}", search), "nodes { number }")
		require.JSONEq(t, want, found.Get("nodes.#.number").Raw, search)
	}
}
