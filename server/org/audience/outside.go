package audience

import (
	"tenure/ent"
	enttask "tenure/ent/task"
)

// HasOutsideContent reports whether a task holds a third party's text: a member has read some in it, or
// it is a customer's request with its wording. Whatever a member writes there may carry a stranger's words.
func HasOutsideContent(task *ent.Task) bool {
	return task.SawOutsideContent || task.Type == enttask.TypeCustomerRequest && task.Description != nil
}

// KeepsToItself reports whether a member's own words in a task need a person's confirmation before they
// serve other work. People also paste a customer's text where nothing marks it, so a customer is enough.
func KeepsToItself(task *ent.Task) bool {
	return HasOutsideContent(task) || task.CustomerName != nil || task.Type == enttask.TypeCustomerRequest
}

// MayServeTicket holds for a ticket and for all its subtasks, and for few other tasks. It needs no query.
func MayServeTicket(task *ent.Task) bool {
	return task.TicketNumber != nil || task.ID != task.ChainID && task.SawOutsideContent && len(task.CustomerAddresses) > 0
}
