package connections_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

const outsideWorkspace = "outside this AI team member's workspace"

func pick(co *Company, entry string) gjson.Result {
	return co.Owner.Do(`query($b: ID!, $entries: [String!]!) { workspaceMatches(brandId: $b, entries: $entries) { problem operations { tool } } }`,
		Vars{"b": co.BrandID, "entries": []string{entry}}).Get("0")
}

func TestAMemberReachesExactlyWhatThePickerShows(t *testing.T) {
	t.Parallel()
	co := New(t)
	connectShop(co, "Shop", Vars{"baseUrl": startSystem(t).URL + "/v1"})
	tom := hire(co, "Tom")
	require.Contains(t, tom.does(invoke("listOrders", nil))[0], outsideWorkspace)

	for entry, opens := range map[string][]string{
		"/orders":                  {"deleteOrder", "exportOrders", "getOrder", "listOrders", "refundOrder"},
		"get  /v1/orders/":         {"exportOrders", "getOrder", "listOrders"},
		"Shop: /orders/{number}/*": {"deleteOrder", "getOrder", "refundOrder"},
		"re":                       {"readArchive", "refundOrder"},
		"/order":                   {},
		"till:/orders":             {},
	} {
		tom.Update(Vars{"workspace": []string{entry}})
		shown, found := pick(co, entry), tom.does(find(""))[0]
		require.Equal(t, len(opens) == 0, shown.Get("problem").String() != "", entry)
		require.Len(t, shown.Get("operations").Array(), len(opens), entry)
		require.Equal(t, len(opens), strings.Count(found, "## shop:"), entry)
		for _, name := range opens {
			require.Contains(t, Strings(shown.Get("operations.#.tool")), "shop:"+name, entry)
			require.Contains(t, found, "## shop:"+name, entry)
		}
	}
}

func TestNoArgumentOrRedirectLeadsOutOfTheWorkspace(t *testing.T) {
	t.Parallel()
	co := New(t)
	_, api := connectShop(co, "Shop", Vars{"bearerToken": "shop-key"})
	elsewhere, tom := startSystem(t), hire(co, "Tom", "GET /orders/{id}")

	var calls []Answer
	for _, id := range []string{"..", "../orders-archive", "%2e%2e", "7%2Frefunds", "7%252Frefunds", `7\x`, "7?all=1", "", "export", "EXPORT.csv"} {
		calls = append(calls, invoke("getOrder", Vars{"id": id}))
	}
	for _, result := range tom.does(calls...) {
		require.Contains(t, result, "do not fit the operation")
	}
	for _, result := range tom.does(invoke("deleteOrder", Vars{"id": "7"}), invoke("shop:exportOrders", nil), invoke("GET /orders-archive", nil), invoke("nothing", nil)) {
		require.Contains(t, result, outsideWorkspace)
	}
	require.Empty(t, api.lines())

	for _, target := range []string{"/orders-archive", elsewhere.URL} {
		api.answers(http.RedirectHandler(target, http.StatusTemporaryRedirect).ServeHTTP)
		require.Contains(t, tom.does(invoke("getOrder", Vars{"id": "7"}))[0], "redirect, which is never followed")
	}
	require.Equal(t, []string{"GET /orders/7", "GET /orders/7"}, api.lines())
	require.Empty(t, elsewhere.lines())
}

func TestAnEntryThatFitsTwoConnectionsOpensNeither(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, shopAPI := connectShop(co, "Shop")
	tom := hire(co, "Tom", "/orders")
	_, outletAPI := connectShop(co, "Outlet")
	ann := hire(co, "Ann", "shop:/orders", "outlet:/orders")

	require.Contains(t, pick(co, "/orders").Get("problem").String(), "shop:/orders")
	require.Contains(t, tom.does(invoke("outlet:listOrders", nil))[0], outsideWorkspace)
	require.Contains(t, ann.does(invoke("listOrders", nil), invoke("outlet:listOrders", nil))[0], "Give it in full")

	co.Owner.Do(remove, shop.id)
	require.Contains(t, tom.does(invoke("outlet:listOrders", nil))[0], outsideWorkspace, "an entry for the shop must not come to mean the outlet")
	require.Empty(t, shopAPI.lines())
	require.Len(t, outletAPI.lines(), 1)
}

func TestAnApprovalDoesNotOutliveTheWorkspaceEntry(t *testing.T) {
	t.Parallel()
	co := New(t)
	_, api := connectShop(co, "Shop")
	tom := hire(co, "Tom", "/orders")
	refund := tom.proposes(invoke("refundOrder", Vars{"id": "7"}))

	tom.Update(Vars{"workspace": []string{"GET /orders"}})
	_, err := co.Owner.Call(t.Context(), `mutation($id: ID!) { approve(id: $id) { id } }`, refund.id)
	settle(co)

	require.ErrorContains(t, err, outsideWorkspace)
	require.Empty(t, api.lines())
}
