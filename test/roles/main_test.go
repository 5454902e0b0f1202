// Package roles_test tells the stories of job profiles, templates, hiring tests and rehearsals.
package roles_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

const hireMember = `mutation($in: HireMemberInput!) { hireMember(input: $in) { id } }`

func as(profileKey string) Vars { return Vars{"profileKey": profileKey, "roleId": nil} }

func profile(co *Company, key, fields string) gjson.Result {
	co.T.Helper()
	return co.Owner.Do(`query($b: ID!, $k: String!) { jobProfile(brandId: $b, key: $k) { `+fields+` } }`, Vars{"b": co.BrandID, "k": key})
}

func proposed(co *Company, key string) []string {
	co.T.Helper()
	return Strings(profile(co, key, "proposal { operations { entry } }").Get("proposal.operations.#.entry"))
}

// rules lists a member's rules, each as "EFFECT tool PERMISSION".
func rules(co *Company, memberID string) (lines []string) {
	co.T.Helper()
	for _, rule := range co.Owner.Do(`query($id: ID!) { member(id: $id) { permissions { rules { effect tool permission } } } }`, Vars{"id": memberID}).Get("permissions.rules").Array() {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(rule.Get("effect"), " ", rule.Get("tool"), " ", rule.Get("permission"))), " "))
	}
	return lines
}

// connect adds a system that accepts every call, with operations such as "GET /orders listOrders" in their
// suggested classes. It returns the count of the calls that were no reads.
func connect(co *Company, name string, modules []string, operations ...string) *atomic.Int64 {
	co.T.Helper()
	changes := &atomic.Int64{}
	system := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			changes.Add(1)
		}
		fmt.Fprint(w, `{"id": "7"}`)
	}))
	co.T.Cleanup(system.Close)
	document := "openapi: 3.0.3\ninfo: {title: System, version: '1'}\npaths:\n"
	for i, operation := range operations {
		parts := strings.Fields(operation)
		document += fmt.Sprintf("  %s/%d:\n    %s:\n      operationId: %s\n      responses: {'200': {description: Fine}}\n", parts[1], i, strings.ToLower(parts[0]), parts[2])
		if parts[0] == http.MethodPost {
			document += "      requestBody: {content: {application/json: {schema: {type: object, properties: {text: {type: string}}}}}}\n"
		}
	}
	connected := co.Owner.Do(`mutation($in: OpenAPIConnectionInput!) { connectOpenAPI(input: $in) { id operations(first: 100) { nodes { id } } } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "name": name, "document": document, "baseUrl": system.URL, "modules": modules}})
	co.Owner.Do(`mutation($id: ID!, $all: [ID!]!) { confirmSuggestions(integrationId: $id, operationIds: $all) }`,
		Vars{"id": connected.Get("id").String(), "all": Strings(connected.Get("operations.nodes.#.id"))})
	return changes
}

func invoke(operation string, arguments ...Vars) Answer {
	return Call("invoke_operation", Vars{"operation": operation, "arguments": Merge(arguments...)})
}

// waiting is the approval that a task waits for, or empty.
func waiting(task Task) string {
	return task.Get(`effects { approval { id state } }`).Get(`effects.#(approval.state=="PENDING").approval.id`).String()
}

func approve(co *Company, task Task, changes ...Vars) {
	co.T.Helper()
	in := Vars{"id": waiting(task)}
	if len(changes) > 0 {
		in["changes"] = Merge(changes...)
	}
	co.Owner.Do(`mutation($id: ID!, $changes: JSON) { approve(id: $id, changes: $changes) { id } }`, in)
	co.Settle()
}
