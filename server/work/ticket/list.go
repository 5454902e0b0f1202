package ticket

import (
	"context"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	entticket "tenure/ent/ticket"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/work/task"
)

const (
	searchLimit    = 200
	maxSearchWords = 12
)

// Filter narrows a brand's tickets.
type Filter struct {
	Stage                                   *Stage
	CategoryID, AssigneeID, Address, Search *string
	Unassigned                              *bool
}

var isClosed = enttask.StatusIn(enttask.StatusDone, enttask.StatusCancelled)

// List reads tickets: those that need an answer oldest first, others newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, filter Filter, page db.Page) (none db.List[*ent.Ticket], err error) {
	var form input.Form
	form.Check(who.Require(brandID, actor.TasksView))
	form.OptionalLine("search", &filter.Search, searchLimit)
	words := strings.Fields(input.Or(filter.Search, ""))
	if len(words) > maxSearchWords {
		form.Check(fault.Invalid("search", "Search for at most %d words.", maxSearchWords))
	}
	if form.Err() != nil {
		return none, form.Err()
	}
	query, order := conn.Ticket.Query().Where(entticket.BrandID(brandID)), db.NewestFirst
	open := enttask.And(enttask.BrandID(brandID), task.Unclosed, enttask.TicketNumberNotNil())
	var ofTask []predicate.Task
	switch input.Or(filter.Stage, "") {
	case NeedsAnswer:
		order, ofTask = db.OldestFirst, append(ofTask, open)
		query.Where(entticket.AnsweredAtIsNil())
	case Answered:
		ofTask = append(ofTask, open)
		query.Where(entticket.AnsweredAtNotNil())
	case Closed:
		ofTask = append(ofTask, isClosed)
	}
	mentions, err := mentioning(ctx, conn, brandID, words)
	if err != nil {
		return none, err
	}
	query.Where(mentions...)
	if filter.CategoryID != nil {
		query.Where(entticket.CategoryID(*filter.CategoryID))
	}
	if filter.AssigneeID != nil {
		ofTask = append(ofTask, enttask.AssigneeID(*filter.AssigneeID))
	}
	if input.Or(filter.Unassigned, false) {
		ofTask = append(ofTask, enttask.AssigneeIDIsNil())
	}
	if len(ofTask) > 0 {
		// PostgreSQL carries no bound over a join, and would go through the tasks of all earlier pages.
		if after := input.Or(page.After, ""); after != "" && input.Or(filter.Stage, "") != NeedsAnswer {
			ofTask = append(ofTask, enttask.IDLT(after))
		}
		query.Where(withTask(enttask.And(ofTask...)))
	}
	if filter.Address != nil {
		address, _ := input.Email(*filter.Address)
		query.Where(entticket.Address(address))
	}
	return db.Paginate(ctx, query, page, order, func(row *ent.Ticket) string { return row.ID })
}

// withTask joins by the id, which a ticket shares with its task and a list is ordered by. By the edge,
// PostgreSQL would not know that, and read all tickets for one page.
func withTask(matches predicate.Task) predicate.Ticket {
	return func(s *entsql.Selector) {
		tasks := entsql.Dialect(s.Dialect()).Select(enttask.FieldID).From(entsql.Table(enttask.Table))
		matches(tasks)
		s.Where(entsql.In(s.C(entticket.FieldID), tasks))
	}
}
