package connections_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

// catalogue is a document with one operation for each of many shelves, and one to find among them.
func catalogue(operations int, description string) string {
	paths := []string{`"/parcels": {"get": {"operationId": "trackParcel", "summary": "Track a parcel"}}`}
	for i := range operations - 1 {
		paths = append(paths, fmt.Sprintf(`"/shelves/%04d": {"get": {"operationId": "readShelf%04[1]d", "summary": "Read a shelf", "description": %q}}`, i, description))
	}
	return `{"openapi": "3.1.0", "paths": {` + strings.Join(paths, ",") + `}}`
}

func TestAnUploadedDocumentLetsAMemberReadAtOnce(t *testing.T) {
	t.Parallel()
	co := New(t)
	api := startSystem(t)
	api.answers(says(http.StatusOK, `[{"number":"A-7"}]`))

	shop := connect(co, connectOpenAPI, " Web Shop ", Vars{"document": "\uFEFF" + strings.ReplaceAll(shopDocument, "\n", "\r\n"), "baseUrl": api.URL + "/v2/"})

	require.JSONEq(t, `{"key": "web-shop", "operationCount": 7, "unclassifiedCount": 3}`, shop.get("key operationCount unclassifiedCount").Raw)
	results := hire(co, "Tom", "/orders").does(find("list orders"), invoke("web-shop:listOrders", Vars{"tags": []string{"a", "b c"}, "X-Store": "north"}))
	require.Regexp(t, `^[^#]*## web-shop:listOrders`, results[0])
	require.Contains(t, results[1], "A-7")
	require.Equal(t, []string{"GET /v2/orders?tags=a,b%20c"}, api.lines())
	require.Equal(t, "north", api.last().header.Get("X-Store"))
}

func TestADocumentIsFetchedWithoutTheLoginAndReadAgain(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	vendor, api := startSystem(t), startSystem(t)
	vendor.answers(says(http.StatusOK, shopDocument+"servers: [{url: '"+vendor.URL+"'}]\n"))
	byAddress := Vars{"documentUrl": vendor.URL + "/openapi.yaml", "bearerToken": "shop-secret"}

	require.Equal(t, "baseUrl", co.Owner.Refused("INVALID", connectOpenAPI, named(co, "Shop", byAddress)).Field, "a document must not choose where a key goes")
	shop := connect(co, connectOpenAPI, "Shop", byAddress, Vars{"baseUrl": api.URL})
	require.EqualValues(t, 7, shop.count())

	vendor.answers(says(http.StatusNotFound, ""))
	require.Contains(t, co.Owner.Refused("INVALID", refresh, shop.id).Message, "HTTP 404")
	require.EqualValues(t, 7, shop.count())
	vendor.answers(says(http.StatusOK, catalogue(2, "")))
	co.Owner.Do(refresh, shop.id)
	require.EqualValues(t, 2, shop.count())
	require.NotContains(t, fmt.Sprint(vendor.requests()), "shop-secret")
}

func TestWhatIsNoDocumentIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	_, api := connectShop(co, "Shop")
	for field, mistakes := range map[string][]Vars{
		"document": {{"document": nil}, {"document": "<html>Sign in</html>"}, {"document": `{"swagger": "2.0", "paths": {}}`}},
		"baseUrl":  {{"baseUrl": nil}, {"baseUrl": api.URL + "?key=1"}, {"baseUrl": api.URL + "/a/../b"}},
		"name":     {{"name": "SHOP"}, {"name": "???"}},
	} {
		for _, mistake := range mistakes {
			refusal := co.Owner.Refused("INVALID", connectOpenAPI, named(co, "Other", Vars{"document": shopDocument, "baseUrl": api.URL}, mistake))
			require.Equal(t, field, refusal.Field, refusal.Message)
		}
	}
	co.Invite("Sam Sales", "sales").Refused("FORBIDDEN", connectOpenAPI, named(co, "Other", Vars{"documentUrl": api.URL}))
	require.Empty(t, api.lines())
}

func TestADocumentMayHaveTwentyMegabytes(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	document := catalogue(100, strings.Repeat("Stock on this shelf. ", 9500))
	require.Greater(t, len(document), 19_500_000)

	large, api := connectShop(co, "Warehouse", Vars{"document": document})

	require.EqualValues(t, 100, large.count())
	tooLarge := Vars{"document": document + strings.Repeat("x", 2<<20), "baseUrl": api.URL}
	require.Contains(t, co.Owner.Refused("INVALID", connectOpenAPI, named(co, "Larger", tooLarge)).Message, "20 MB")
}

func TestASearchGoesByItsNounsAndNotByItsSmallWords(t *testing.T) {
	t.Parallel()
	co := New(t)
	connectShop(co, "Desk", Vars{"document": `{"openapi": "3.1.0", "paths": {
		"/tags": {"get": {"operationId": "findTag", "summary": "Find a tag by the name"}},
		"/contacts": {"get": {"operationId": "searchContacts"}, "post": {"operationId": "addContact"}}}}`})

	require.Regexp(t, `^[^#]*## desk:searchContacts`, hire(co, "Tom", "desk:").does(find("find the contact by email"))[0])
}

func TestAThousandOperationsCostNoMorePromptThanTen(t *testing.T) {
	t.Parallel()
	co := New(t)
	connectShop(co, "Store A", Vars{"document": catalogue(10, "What lies on it.")})
	connectShop(co, "Store B", Vars{"document": catalogue(1000, "What lies on it.")})
	ann, bob := hire(co, "Ann", "store-a:"), hire(co, "Bob", "store-b:")

	ann.does(find("where is the parcel"))
	require.Regexp(t, `^[^#]*1000 operations[^#]*## store-b:trackParcel`, bob.does(find("where is the parcel"))[0])

	require.InDelta(t, len(ann.LastPrompt()), len(bob.LastPrompt()), 20)
}
