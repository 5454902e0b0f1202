package lesson

import (
	"slices"
	"strings"

	"tenure/ent"
	entlesson "tenure/ent/lesson"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/guard/instruction/ban"
	"tenure/server/org/audience"
)

var applying = []entlesson.State{entlesson.StateProvisional, entlesson.StateConfirmed}

// Applies reports whether a lesson is in a state in which sessions get it.
func Applies(row *ent.Lesson) bool { return slices.Contains(applying, row.State) }

// serving matches a member's lessons that may reach a model in a task: they apply, are tied to no other
// customer, and come from no task that is private by now.
func serving(memberID string, on *ent.Task) predicate.Lesson {
	return entlesson.And(
		entlesson.MemberID(memberID), entlesson.StateIn(applying...), entlesson.CustomerKeyIn(append(customerKeys(on), "")...),
		entlesson.Or(entlesson.TaskIDIsNil(), entlesson.HasTaskWith(enttask.Private(false))),
	)
}

// customerKeys are the ways to know a task's customer, best first. Two customers can share a name, so a
// lesson is tied to the name only where its task had no address.
func customerKeys(on *ent.Task) []string {
	if on.CustomerName == nil {
		return nil
	}
	if audience.MayServeTicket(on) { // Its requester chose the name.
		return slices.Clone(on.CustomerAddresses)
	}
	return append(slices.Clone(on.CustomerAddresses), "name "+strings.ToLower(*on.CustomerName))
}

// searchKeys are the scopes of the passages that may lead a task to a lesson.
func searchKeys(on *ent.Task) []string {
	keys := customerKeys(on)
	for _, customerKey := range append(customerKeys(on), "") {
		keys = append(keys, typeKey(string(on.Type), customerKey))
	}
	return keys
}

func typeKey(taskType, customerKey string) string { return taskType + "\n" + customerKey }

func tieToCustomer(row *ent.Lesson, on *ent.Task) {
	if on.CustomerName != nil {
		row.CustomerName, row.CustomerKey = on.CustomerName, customerKeys(on)[0]
	}
}

// namesCustomer reports whether a text has the name or an address of a task's customer.
func namesCustomer(text string, on *ent.Task) bool {
	if on.CustomerName == nil {
		return false
	}
	_, named := ban.FirstPhrase(append([]string{*on.CustomerName}, on.CustomerAddresses...), text)
	return named
}

func shelfOf(memberID string, examples bool) string {
	if examples {
		return memberID + " examples"
	}
	return memberID
}
