// Package task keeps tasks and their conversations. Towards members it only writes inbox entries.
package task

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/ent/comment"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/audience"
)

const (
	searchLimit    = 200
	maxSearchWords = 12
)

// IsAssignee reports whether an account is responsible for a task.
func IsAssignee(task *ent.Task, accountID string) bool {
	return task.AssigneeID != nil && *task.AssigneeID == accountID
}

// IsClosed reports whether a task is done or cancelled.
func IsClosed(task *ent.Task) bool {
	return task.Status == enttask.StatusDone || task.Status == enttask.StatusCancelled
}

// Unclosed matches the tasks that are not closed. It names their statuses, since no index serves NOT IN.
var Unclosed = enttask.StatusIn(enttask.StatusOpen, enttask.StatusInProgress, enttask.StatusInReview)

// needsWork reports whether a task is neither closed nor in review.
func needsWork(task *ent.Task) bool {
	return task.Status == enttask.StatusOpen || task.Status == enttask.StatusInProgress
}

// Get reads one task.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Task, error) {
	found, err := db.Found(conn.Task.Get(ctx, id))
	if err == nil && !audience.CanSee(who, found) {
		return nil, fault.NotFound()
	}
	return found, err
}

// Filter narrows a brand's tasks.
type Filter struct {
	BrandID    string
	Status     *enttask.Status
	Type       *enttask.Type
	Priority   *enttask.Priority
	AssigneeID *string
	Search     *string
	OpenOnly   bool
	// PublicOnly leaves out private tasks, even those that the actor takes part in.
	PublicOnly bool
	// WithTickets includes them, though they have a list of their own.
	WithTickets bool
	Among       predicate.Task
	// SkipComments keeps a search to titles and descriptions.
	SkipComments bool
}

func (f Filter) search() db.Search {
	texts := []db.Texts{{Table: enttask.Table, Key: enttask.FieldID, Columns: []string{enttask.FieldTitle, enttask.FieldDescription}}}
	if !f.SkipComments {
		texts = append(texts, db.Texts{Table: comment.Table, Key: comment.FieldTaskID, Columns: []string{comment.FieldBody}})
	}
	return db.Search{Table: enttask.Table, BrandID: f.BrandID, In: texts}
}

// List reads tasks, newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter, page db.Page) (db.List[*ent.Task], error) {
	var form input.Form
	form.Check(who.Require(filter.BrandID, actor.TasksView))
	form.OptionalLine("search", &filter.Search, searchLimit)
	words := strings.Fields(input.Or(filter.Search, ""))
	if len(words) > maxSearchWords {
		form.Check(fault.Invalid("search", "Search for at most %d words.", maxSearchWords))
	}
	if form.Err() != nil {
		return db.List[*ent.Task]{}, form.Err()
	}

	mentions, err := filter.search().Conditions(ctx, conn, words)
	if err != nil {
		return db.List[*ent.Task]{}, err
	}
	query := conn.Task.Query().Where(enttask.BrandID(filter.BrandID), audience.Visible(who))
	for _, mention := range mentions {
		query.Where(mention)
	}
	if filter.Status != nil {
		query.Where(enttask.StatusEQ(*filter.Status))
	}
	if filter.Type != nil {
		query.Where(enttask.TypeEQ(*filter.Type))
	}
	if filter.Priority != nil {
		query.Where(enttask.PriorityEQ(*filter.Priority))
	}
	if filter.AssigneeID != nil {
		query.Where(enttask.AssigneeID(*filter.AssigneeID))
	}
	if filter.OpenOnly {
		query.Where(Unclosed)
	}
	if filter.PublicOnly {
		query.Where(enttask.Private(false))
	}
	if !filter.WithTickets {
		query.Where(enttask.TicketNumberIsNil())
	}
	if filter.Among != nil {
		query.Where(filter.Among)
	}
	return db.Paginate(ctx, query, page, db.NewestFirst, func(task *ent.Task) string { return task.ID })
}

// Comments reads the conversation of a task that the caller has been allowed to read, oldest first.
func Comments(ctx context.Context, conn db.Conn, task *ent.Task, page db.Page) (db.List[*ent.Comment], error) {
	query := conn.Comment.Query().Where(comment.TaskID(task.ID))
	return db.Paginate(ctx, query, page, db.OldestFirst, func(row *ent.Comment) string { return row.ID })
}

// TypeNames has the types of task in words.
var TypeNames = map[enttask.Type]phrase.Text{
	enttask.TypeGeneral:         phrase.New("General tasks"),
	enttask.TypeResearch:        phrase.New("Research"),
	enttask.TypeWriting:         phrase.New("Writing"),
	enttask.TypeAnalysis:        phrase.New("Analysis"),
	enttask.TypeCustomerRequest: phrase.New("Customer requests"),
	enttask.TypeAdministration:  phrase.New("Administration"),
}
