package connections_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAHiddenFieldIsNeitherShownNorStoredNorSortedBy(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop")
	shop.classify("listOrders", treating(map[string]string{"margin": "HIDDEN", "customer.rating": "HIDDEN"}))
	tom := hire(co, "Tom", "/orders")

	api.answers(says(http.StatusOK, `[{"number":"A-7","lines":[{"sku":"tea","Margin":"forty-one"}],"customer":{"name":"Kim","rating":"slow payer"}}]`))
	results := tom.does(invoke("listOrders", nil), invoke("listOrders", Vars{"sort": "-margin"}))
	require.Contains(t, results[0], `[{"number":"A-7","lines":[{"sku":"tea"}],"customer":{"name":"Kim"}}]`)
	require.Contains(t, results[1], "hidden from AI team members")
	require.Len(t, api.lines(), 1)

	for _, status := range []int{http.StatusOK, http.StatusBadRequest} {
		api.answers(says(status, "number,margin\nA-7,forty-one"))
		require.Contains(t, tom.does(invoke("listOrders", nil))[0], "withheld")
	}
	requireNowhere(tom, "forty-one", "slow payer")
}

const staff = `[
	{"name":"Kim","religion":"Quaker","salary":"5123 EUR","home":{"city":"Ulm","street":"Lindenweg"},
		"absences":[{"from":"2027-03-01","type":"Sick leave","note":"migraine"},{"from":"2027-04-01","type":"Vacation"}]}]`

func connectHR(co *Company) (connection, *system) {
	api := startSystem(co.T)
	api.answers(says(http.StatusOK, staff))
	hr := connect(co, connectManually, "People", Vars{"baseUrl": api.URL, "modules": []string{"HR"}})
	hr.define(Vars{"name": "listStaff", "title": "List staff", "method": "GET", "path": "/staff", "parameters": []Vars{{"name": "q", "in": "QUERY", "type": "STRING"}}})
	return hr, api
}

func TestHRShowsOnlyConfirmedFieldsAndSicknessAsAbsent(t *testing.T) {
	t.Parallel()
	co := New(t)
	hr, api := connectHR(co)
	tom := hire(co, "Tom", "/staff")

	require.NotContains(t, tom.does(invoke("listStaff", nil))[0], "Kim")
	require.Contains(t, Strings(hr.operation("listStaff", "resultFields").Get("resultFields")), "absences.type")

	hr.classify("listStaff", treating(map[string]string{
		"name": "SHOWN", "home": "SHOWN", "home.city": "SHOWN", "absences.from": "SHOWN", "absences.note": "SHOWN", "absences.type": "ABSENCE",
	}))
	results := tom.does(invoke("listStaff", nil), invoke("listStaff", Vars{"q": "sick"}))

	require.Contains(t, results[0],
		`[{"name":"Kim","home":{"city":"Ulm"},"absences":[{"from":"2027-03-01","type":"absent"},{"from":"2027-04-01","type":"Vacation"}]}]`)
	require.Contains(t, results[1], "hidden from AI team members")
	require.Len(t, api.lines(), 2)
	require.NotContains(t, hr.try("listStaff", nil).Raw, "Quaker")
	requireNowhere(tom, "Quaker", "5123 EUR", "Lindenweg", "Sick leave", "migraine")
}

func TestPayOpensOnlyInTheTaskWhereAnEntitledPersonAllowedIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	hr, _ := connectHR(co)
	hr.classify("listStaff", treating(map[string]string{"name": "SHOWN", "salary": "PAY"}))
	tom := hire(co, "Tom", "/staff")
	co.AddRole("Payroll", "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "PAY_VIEW")
	paula := co.Invite("Paula Payroll", "Payroll")
	allowed := func() Task {
		task := co.CreateTask(paula, "Check the salaries", Vars{"private": true})
		paula.Do(`mutation($id: ID!) { allowPay(taskId: $id, allowed: true) { id } }`, Vars{"id": task.ID})
		return task
	}
	readIn := func(task Task) string {
		tom.Becomes(Always(invoke("listStaff", nil), Done))
		task.Update(Vars{"assigneeId": tom.AccountID})
		settle(co)
		return tom.results()[0]
	}

	require.Contains(t, readIn(allowed()), `[{"name":"Kim","salary":"5123 EUR"}]`)

	require.Contains(t, readIn(co.CreateTask(paula, "Check the salaries", Vars{"private": true})), `[{"name":"Kim"}]`)
	require.NotContains(t, tom.LastPrompt(), "5123 EUR")
	formerlyAllowed := allowed()
	co.Owner.Do(`mutation($b: ID!, $id: ID!, $role: ID!) { updatePerson(brandId: $b, accountId: $id, roleId: $role) { __typename } }`,
		Vars{"b": co.BrandID, "id": paula.ID, "role": co.RoleID("sales")})
	require.Contains(t, readIn(formerlyAllowed), `[{"name":"Kim"}]`)
}
