package main

import (
	"slices"

	"tenure/test/client"
)

type vars = client.Vars

// request names one of the interface's queries. Each gets the brand besides its variables.
type request struct {
	query     string
	variables vars
}

// view is what a page sends when it opens.
type view struct {
	name, viewer string
	requests     []request
	isTotal      bool
}

func page(name, viewer string, requests ...request) view {
	return view{name: name, viewer: viewer, requests: requests}
}

func list(name, query string, variables vars) view {
	return page(name, owner, request{query, variables})
}

func asClerk(v view) view { return page(v.name+", as the clerk", clerk, v.requests...) }

func total(name, query string, variables vars) view {
	return view{"Exact total: " + name, owner, []request{{query, variables}}, true}
}

// Words of the history: one of a tenth of the tasks, one of a thousandth, and one of a single report.
const commonWord, customer, rareWord = "invoice", "Brenkudale", "R3007001"

func views(m landmarks) []view {
	return slices.Concat(homeViews(m), taskViews(m), ticketViews(m), teamViews(m), auditViews(m), otherViews(m))
}

func homeViews(m landmarks) []view {
	home := func(viewerID string, seesTeam bool) []request {
		return []request{
			{"Decisions", vars{"first": 6}}, {"Counts", vars{"tasks": true}}, {"Progress", vars{"team": seesTeam}}, {"WaitingActions", nil},
			{"TaskList", vars{"first": 5, "openOnly": true, "assigneeId": viewerID}},
		}
	}
	decisions := page("Decisions", owner, request{"Decisions", nil}, request{"Decisions", vars{"others": true}}, request{"DecisionCounts", nil})
	return []view{
		page("Home", owner, append(home(m.owner, true), request{"Workers", nil}, request{"OpenWork", nil}, request{"BrandBudget", nil}, request{"Members", nil})...),
		page("Home, as the clerk", clerk, home(m.clerk, false)...),
		decisions, asClerk(decisions),
		list("Decisions: of one kind", "Decisions", vars{"kind": "APPROVAL"}),
		list("Approvals: approved", "DecidedApprovals", vars{"state": "APPROVED"}),
		list("Approvals: expired", "DecidedApprovals", vars{"state": "EXPIRED"}),
		list("Approvals: a later page", "DecidedApprovals", vars{"state": "APPROVED", "after": m.task}),
		list("Notifications", "Notifications", nil),
		list("Notifications: unread", "Notifications", vars{"unreadOnly": true}),
		asClerk(list("Notifications: a later page", "Notifications", vars{"after": m.task})),
	}
}

func taskViews(m landmarks) []view {
	active := list("Tasks: active", "TaskList", vars{"openOnly": true})
	var columns []request
	for _, status := range []string{"OPEN", "IN_PROGRESS", "IN_REVIEW", "DONE", "CANCELLED"} {
		columns = append(columns, request{"TaskList", vars{"status": status, "first": 25}})
	}
	byCustomer := list("Tasks: search for a customer", "TaskList", vars{"search": customer})
	return []view{
		active, asClerk(active),
		list("Tasks: all", "TaskList", nil),
		page("Tasks: the board", owner, columns...),
		asClerk(list("Tasks: a later page", "TaskList", vars{"status": "DONE", "after": m.task})),
		list("Tasks: cancelled", "TaskList", vars{"status": "CANCELLED"}),
		list("Tasks: of a member long idle", "TaskList", vars{"assigneeId": m.idleAccount}),
		list("Tasks: urgent research", "TaskList", vars{"type": "RESEARCH", "priority": "URGENT"}),
		list("Tasks: search for a common word", "TaskList", vars{"search": commonWord}),
		byCustomer, asClerk(byCustomer),
		list("Tasks: search for a word of one report", "TaskList", vars{"search": rareWord}),
		list("Tasks: search for two words", "TaskList", vars{"search": commonWord + " " + customer}),
		list("Tasks: search among the active", "TaskList", vars{"search": commonWord, "openOnly": true}),
		total("done tasks", "TaskTotal", vars{"status": "DONE"}),
		list("Palette", "Find", vars{"search": customer, "tasks": true, "team": true}),
		page("One task", owner, request{"Comments", vars{"id": m.task}}, request{"Task", vars{"id": m.task}},
			request{"AppliedKnowledge", vars{"taskId": m.task}}, request{"TaskSources", vars{"taskId": m.task}}, request{"Steps", vars{"id": m.entry}}),
	}
}

func ticketViews(m landmarks) []view {
	filtered := func(name string, filter vars) view {
		return list("Tickets: "+name, "TicketList", vars{"filter": filter})
	}
	waiting := filtered("need an answer", vars{"stage": "NEEDS_ANSWER"})
	return []view{
		waiting, asClerk(waiting),
		filtered("answered", vars{"stage": "ANSWERED"}),
		filtered("closed", vars{"stage": "CLOSED"}),
		filtered("closed, of one person", vars{"stage": "CLOSED", "assigneeId": m.owner}),
		filtered("from one address", vars{"address": m.address}),
		filtered("search for a common word", vars{"stage": "CLOSED", "search": commonWord}),
		filtered("search for a customer", vars{"stage": "CLOSED", "search": customer}),
		list("Tickets: a later page", "TicketList", vars{"filter": vars{"stage": "CLOSED"}, "after": m.task}),
		list("Tickets: held mail", "HeldMail", nil),
		page("One ticket", owner, request{"Letters", vars{"id": m.ticket}}, request{"Ticket", vars{"id": m.ticket}}, request{"Task", vars{"id": m.ticket}}),
		total("tickets by stage", "TicketCounts", vars{
			"open": vars{"stage": "NEEDS_ANSWER"}, "answered": vars{"stage": "ANSWERED"}, "closed": vars{"stage": "CLOSED"}, "held": true,
		}),
	}
}

func teamViews(m landmarks) []view {
	byID, ofMember := vars{"id": m.member}, vars{"memberId": m.member}
	return []view{
		list("Team", "Members", nil),
		list("Team: the directory", "Directory", nil),
		list("Team: the week", "TeamWeek", nil),
		list("Work", "Work", nil),
		list("Work: failed", "Work", vars{"states": []string{"FAILED"}}),
		list("Work: of a member", "Work", ofMember),
		list("Work: of a member long idle", "Work", vars{"memberId": m.idleMember}),
		list("Work: a later page", "Work", vars{"after": m.task}),
		total("work by state", "WorkCounts", nil),
		page("Member", owner, request{"Member", byID}, request{"OpenWork", ofMember}),
		page("Member: just hired", owner, request{"Member", vars{"id": m.newMember}}, request{"Work", vars{"memberId": m.newMember}}),
		list("Member: performance", "Performance", byID),
		page("Member: track record", owner, request{"Autonomy", byID}, request{"Milestones", ofMember}),
		list("Member: verdicts", "AreaVerdicts", vars{"memberId": m.member, "effect": "EXTERNAL", "tool": "send_email"}),
		page("Member: learned", owner, request{"Lessons", ofMember}, request{"Learning", ofMember}, request{"Examples", ofMember},
			request{"Notes", ofMember}, request{"UnconfirmedLessons", ofMember}),
		list("Cost: 30 days", "Cost", vars{"from": m.monthFrom, "until": m.today}),
		list("Cost: 30 days of a member", "Cost", vars{"from": m.monthFrom, "until": m.today, "memberId": m.member}),
	}
}

func auditViews(m landmarks) []view {
	return []view{
		list("Audit log", "AuditLog", nil),
		list("Audit log: a later page", "AuditLog", vars{"after": m.event}),
		list("Audit log: of a task", "AuditLog", vars{"subjectId": m.task}),
		list("Audit log: of a person who does little", "AuditLog", vars{"actorId": m.rarePerson}),
		list("Audit log: a rare action", "AuditLog", vars{"action": "member"}),
		list("Audit log: a day long ago", "AuditLog", vars{"from": m.day, "until": m.day}),
		list("Audit log: search for a customer", "AuditLog", vars{"search": customer}),
		list("Audit log: search for an order", "AuditLog", vars{"search": "1007000"}),
		total("the audit log", "AuditTotal", nil),
	}
}

func otherViews(m landmarks) []view {
	channel := page("Messages", owner, request{"ChannelMessages", vars{"id": m.channel}}, request{"Channels", nil})
	return []view{
		channel, asClerk(channel),
		list("Messages: a later page", "ChannelMessages", vars{"id": m.channel, "after": m.task}),
		page("Knowledge", owner, request{"Articles", nil}, request{"DraftCount", nil}),
		list("Knowledge: search", "SearchKnowledge", vars{"query": commonWord + " " + customer}),
		list("Routines", "Routines", nil),
		list("Routines: firings", "Firings", vars{"id": m.routine}),
		list("Webhooks: the log", "Dispatches", vars{"id": m.webhook}),
		list("People", "People", nil),
	}
}
