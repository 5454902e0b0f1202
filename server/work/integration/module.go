package integration

import (
	"slices"

	"tenure/ent"
)

// Module is an area of business that a connection provides.
type Module string

// The modules, as the API spells them. A connection that provides HR shows members only confirmed fields.
const (
	CRM           Module = "CRM"
	Quotes        Module = "QUOTES"
	Contracts     Module = "CONTRACTS"
	Invoicing     Module = "INVOICING"
	Finance       Module = "FINANCE"
	Reporting     Module = "REPORTING"
	HR            Module = "HR"
	Purchasing    Module = "PURCHASING"
	Warehouse     Module = "WAREHOUSE"
	Shipping      Module = "SHIPPING"
	SalesChannels Module = "SALES_CHANNELS"
	Marketing     Module = "MARKETING"
	Website       Module = "WEBSITE"
	TimeTracking  Module = "TIME_TRACKING"
)

func providesHR(system *ent.Integration) bool { return slices.Contains(system.Modules, string(HR)) }
