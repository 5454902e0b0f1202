package suggest_test

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/operation"
	"tenure/server/work/integration/suggest"
)

// define reads "name" or "name METHOD /path".
func define(text, properties string) operation.Definition {
	parts := append(strings.Fields(text), "", "")
	return operation.Definition{
		Name: parts[0], Title: parts[0], Method: parts[1], Path: parts[2],
		Schema: json.RawMessage(`{"type":"object","properties":{` + properties + `}}`),
	}
}

func classOf(def operation.Definition) string { return cmp.Or(suggest.For(def).Effect, "READ") }

func TestClass(t *testing.T) {
	t.Parallel()
	for want, operations := range map[string][]string{
		"READ":     {"showRefund GET /orders/{id}/refund", "searchOrders POST /orders/search", "crm_get_contact", "kunden_suchen"},
		"INTERNAL": {"addNote POST /customers/{id}/notes", "notiz_anlegen", "create_directory"},
		"EXTERNAL": {
			"frobnicate", "query", "find_or_create_page", "search_replace", "mark_read", "post_list POST /list", "send_draft",
			"get_tickets_close GET /tickets/{id}/close", "getStatus PUT /status", "untagTicket DELETE /tickets/{id}/tags/{tag}",
		},
		"MONEY":              {"refundOrder POST /orders/{id}/refund", "cancel_order", "Überweisung_ausführen", "add_payment_note"},
		"PERMANENT_DELETION": {"dismiss DELETE /notes/{id}", "purge_invoices", "kunde_löschen"},
		"SHIPPING":           {"createShipment POST /shipments", "versand_beauftragen", "change_order_address"},
		"BULK_MESSAGE":       {"send_campaign", "bulk_send_sms", "rundmail_senden"},
		"ACCESS_CHANGE":      {"grant_role", "createUser POST /users", "getToken POST /token", "passwort_setzen"},
	} {
		for _, text := range operations {
			require.Equal(t, want, classOf(define(text, "")), text)
			require.Equal(t, want == "READ", suggest.For(define(text, "")).Read, text)
		}
	}
	require.Equal(t, "EXTERNAL", classOf(define("update_contact", `"email":{"type":"string"}`)))
}

func TestHintsNeverOutweighAName(t *testing.T) {
	t.Parallel()
	hinted := func(name string, readOnly, destructive bool) string {
		def := define(name, "")
		def.HintsReadOnly, def.HintsDestructive = readOnly, destructive
		return classOf(def)
	}
	require.Equal(t, "READ", hinted("weather", true, false))
	require.Equal(t, "PERMANENT_DELETION", hinted("delete_file", true, false))
	require.Equal(t, "EXTERNAL", hinted("get_next", false, true))
	require.Equal(t, "EXTERNAL", hinted("edit_note", false, true))
}

func TestArguments(t *testing.T) {
	t.Parallel()
	require.Equal(t, suggest.Suggestion{Effect: "MONEY", AmountArgument: "amount", CurrencyArgument: "currency", AmountInCents: true},
		suggest.For(define("settle", `"tax_amount":{"type":"integer"},"amount":{"type":"integer","description":"In the smallest currency unit."},"currency":{"type":"string"}`)))
	require.Equal(t, suggest.Suggestion{Effect: "MONEY", AmountArgument: "Betrag", CurrencyArgument: "Währung"},
		suggest.For(define("ausgleichen", `"Betrag":{"type":"number","description":"Not a percentage."},"Währung":{"type":"string"}`)))
	require.ElementsMatch(t, []string{"to.email", "cc", "customer_phone"}, suggest.For(define("send_message", `
		"to":{"type":"array","items":{"type":"object","properties":{"email":{"type":"string"},"name":{"type":"string"}}}},
		"cc":{"type":"array","items":{"type":"string"}},"customer_phone":{"type":"string"},"from_email":{"type":"string"},"send_email":{"type":"boolean"}`)).RecipientArguments)
}

func TestResultFields(t *testing.T) {
	t.Parallel()
	def := define("listAbsences GET /absences", "")
	def.ResultFields = []string{"next_token", "data.from", "data.type.id", "data.type.name", "data.employee.IBAN", "data.employee.salary.amount", "data.Stundensatz", "data.sick_note"}
	require.Equal(t, suggest.Suggestion{
		Read: true, Hidden: []string{"data.employee.IBAN", "data.sick_note"},
		Pay: []string{"data.employee.salary.amount", "data.Stundensatz"}, Absence: []string{"data.type.name"},
	}, suggest.For(def))

	def = define("listOrders GET /orders", "")
	def.ResultFields = []string{"type", "amount", "payment_method"}
	require.Equal(t, suggest.Suggestion{Read: true}, suggest.For(def))
}
