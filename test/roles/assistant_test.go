package roles_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const assistant = "core.executive_assistant"

func TestTheAssistantIsProposedWhatADossierReadsAndNoChangeToIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	connect(co, "ERP", allModules,
		"GET /customers getCustomer", "GET /deals listDeals", "GET /quotes listQuotes", "GET /tickets listTickets", "GET /invoices listInvoices", "GET /projects listProjects",
		"POST /quotes createQuote", "POST /customers/edit updateCustomer", "GET /customers/bank getCustomerBankAccount")
	connect(co, "Staff", []string{"HR"}, "GET /contacts listEmergencyContacts")

	require.ElementsMatch(t, []string{"erp:getCustomer$", "erp:listDeals$", "erp:listQuotes$", "erp:listTickets$", "erp:listInvoices$", "erp:listProjects$"}, proposed(co, assistant))
}

func TestTheAssistantDecidesOnNoMoneyContractOrStaffEvenInAWideWorkspace(t *testing.T) {
	t.Parallel()
	co := New(t)
	business := connect(co, "ERP", allModules, "POST /payments createPayment", "POST /contracts createContract", "POST /contracts/end terminateContract")
	staff := connect(co, "Staff", []string{"HR"}, "POST /employees createEmployee")
	eva := co.Hire("Eva", nil, as(assistant), Vars{"workspace": []string{"erp:/payments", "erp:/contracts", "staff:/employees"}})

	for _, operation := range []string{"erp:createPayment", "erp:createContract", "erp:terminateContract", "staff:createEmployee"} {
		_, results := carry(co, eva, nil, invoke(operation))
		require.Contains(t, results[0], "never allowed", operation)
	}
	require.Zero(t, business.Load()+staff.Load())
}

func TestALargeSystemCrowdsOutNeitherTheCalendarNorTheBansOnStaff(t *testing.T) {
	t.Parallel()
	co := New(t)
	var many []string
	for i := range 100 {
		many = append(many, fmt.Sprintf("GET /customers/%d getCustomer%d", i, i))
		if i < 30 {
			many = append(many, fmt.Sprintf("POST /contracts/%d createContract%d", i, i))
		}
	}
	connect(co, "ERP", allModules, many...)
	connect(co, "Office", nil, "GET /calendar readCalendar")
	connect(co, "Staff", []string{"HR"}, "POST /employees createEmployee")

	require.Contains(t, proposed(co, assistant), "office:readCalendar$")
	eva := co.Hire("Eva", nil, as(assistant), Vars{"workspace": []string{"staff:/employees"}})
	_, results := carry(co, eva, nil, invoke("staff:createEmployee"))
	require.Contains(t, results[0], "never allowed")
}
