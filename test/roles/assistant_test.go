package roles_test

import (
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
