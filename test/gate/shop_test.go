package gate_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"

	. "tenure/test/scenario"
)

const (
	shopToken = "shop-marker-91c7f2"
	iban      = "DE89370400440532013000"
	classify  = `mutation($id: ID!, $c: ClassInput!) { classifyOperation(id: $id, class: $c) { id } }`
)

// shop is the company's own system. It keeps every request that is not a GET.
type shop struct {
	co  *Company
	id  string
	ids map[string]string

	mu       sync.Mutex
	requests []request
	hook     func(http.ResponseWriter, *http.Request, request)
}

type request struct {
	path, idempotencyKey string
	body                 Vars
}

// Operations are POST requests to their own names. One without a class stays unclassified.
var shopOperations = []struct {
	name, title string
	class       Vars
}{
	{"refund", "Refund an order", Vars{"effect": "MONEY", "amountArgument": "amount", "currencyArgument": "currency"}},
	{"notify", "Notify a customer", Vars{"effect": "EXTERNAL", "recipientArguments": []string{"to"}}},
	{"tag", "Tag an order", Vars{"effect": "INTERNAL"}},
	{"erase", "Erase a customer", Vars{"effect": "PERMANENT_DELETION"}},
	{"ship", "Ship an order", Vars{"effect": "SHIPPING"}},
	{"grant", "Grant access", Vars{"effect": "ACCESS_CHANGE"}},
	{"rework", "Rework an order", nil},
}

func connectShop(co *Company) *shop {
	co.T.Helper()
	s := &shop{co: co, ids: map[string]string{}}
	server := httptest.NewServer(s)
	co.T.Cleanup(server.Close)
	s.id = co.Owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": co.BrandID, "name": "Shop", "baseUrl": server.URL, "login": Vars{"kind": "BEARER", "secret": shopToken},
	}}).Get("id").String()
	s.define("getOrder", Vars{"title": "Read an order", "method": "GET", "path": "/orders/{orderId}", "parameters": []Vars{
		{"name": "orderId", "in": "PATH", "type": "STRING", "required": true},
	}})
	for _, operation := range shopOperations {
		if s.define(operation.name, Vars{"title": operation.title}); operation.class != nil {
			s.classify(operation.name, operation.class)
		}
	}
	return s
}

func (s *shop) define(name string, changes Vars) {
	s.co.T.Helper()
	parameters := []Vars{{"name": "amount", "in": "BODY", "type": "NUMBER"}}
	for _, text := range []string{"orderId", "currency", "to", "note"} {
		parameters = append(parameters, Vars{"name": text, "in": "BODY", "type": "STRING"})
	}
	variables := Vars{"s": s.id, "form": Merge(Vars{"name": name, "method": "POST", "path": "/" + name, "parameters": parameters}, changes)}
	if id, known := s.ids[name]; known {
		variables["id"] = id
	}
	s.ids[name] = s.co.Owner.Do(`mutation($s: ID!, $id: ID, $form: OperationFormInput!) { saveOperation(integrationId: $s, id: $id, form: $form) { id } }`,
		variables).Get("id").String()
}

func (s *shop) classify(name string, class Vars) {
	s.co.T.Helper()
	s.co.Owner.Do(classify, Vars{"id": s.ids[name], "c": class})
}

func (s *shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	if r.Header.Get("Authorization") != "Bearer "+shopToken {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	if r.Method == http.MethodGet {
		fmt.Fprintf(w, `{"id": %q, "total": 49.9, "iban": %q}`, strings.TrimPrefix(r.URL.Path, "/orders/"), iban)
		return
	}
	arrived := request{path: r.URL.Path, idempotencyKey: r.Header.Get("Idempotency-Key")}
	decoder := json.NewDecoder(r.Body)
	decoder.UseNumber()
	_ = decoder.Decode(&arrived.body) // A call may have no arguments.
	s.mu.Lock()
	s.requests = append(s.requests, arrived)
	hook := s.hook
	s.mu.Unlock()
	if hook != nil {
		hook(w, r, arrived)
	}
	fmt.Fprint(w, `{"ok": true}`)
}

// onRequest sets what happens between a request's arrival and its answer.
func (s *shop) onRequest(hook func(http.ResponseWriter, *http.Request, request)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook = hook
}

func (s *shop) got() []request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}
