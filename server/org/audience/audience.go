// Package audience says who may read a task. Everything that hangs on a task goes by this one rule.
package audience

import (
	"slices"

	entsql "entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/sqljson"

	"tenure/ent"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
)

// CanSee reports whether the actor may read a task. Visible is the same rule for a query.
func CanSee(who *actor.Actor, task *ent.Task) bool {
	if task.ConfidantID != nil && !who.IsAI && who.ID != *task.ConfidantID {
		return false
	}
	return who.Holds(task.BrandID, actor.TasksView) && (!task.Private || TakesPart(task, who.ID))
}

// Visible matches the tasks that the actor may read.
func Visible(who *actor.Actor) predicate.Task {
	brandIDs := slices.DeleteFunc(who.BrandIDs(), func(id string) bool { return !who.Holds(id, actor.TasksView) })
	watches := func(s *entsql.Selector) { s.Where(sqljson.ValueContains(s.C(enttask.FieldWatcherIds), who.ID)) }
	visible := enttask.And(
		enttask.BrandIDIn(brandIDs...),
		enttask.Or(enttask.Private(false), enttask.CreatorID(who.ID), enttask.RequesterID(who.ID), enttask.AssigneeID(who.ID), watches),
	)
	if who.IsAI {
		return visible
	}
	return enttask.And(visible, enttask.Or(enttask.ConfidantIDIsNil(), enttask.ConfidantID(who.ID)))
}

// TakesPart reports whether an account is a task's creator, its requester, its assignee or one of its watchers.
func TakesPart(task *ent.Task, accountID string) bool {
	is := func(id *string) bool { return id != nil && *id == accountID }
	return task.CreatorID == accountID || is(task.RequesterID) || is(task.AssigneeID) || slices.Contains(task.WatcherIds, accountID)
}
