package task

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
)

const maxCustomerAddresses = 20

// CustomerInput is whom a task is about.
type CustomerInput struct {
	Name      string
	Addresses []string
}

// setCustomer decides to whom members may write without counting as new recipients. That is a way
// of directing them, so it takes a person who may give them tasks.
func (e *edit) setCustomer(in *CustomerInput) error {
	name, addresses := (*string)(nil), []string{}
	var form input.Form
	if in != nil {
		form.Line("customer", &in.Name, brand.NameLimit)
		form.Emails("customer", &in.Addresses, maxCustomerAddresses)
		name, addresses = &in.Name, in.Addresses
	}
	if form.Err() != nil || input.Or(name, "") == input.Or(e.CustomerName, "") && slices.Equal(addresses, e.CustomerAddresses) {
		return form.Err()
	}
	e.CustomerName, e.CustomerAddresses = name, addresses
	return e.who.Require(e.BrandID, actor.TeamAssign)
}

// AllowPay lets members see pay in a task, or stops that. What they read shows in their steps and
// their report, so the task has to be private, and to stay so.
func AllowPay(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, allowed bool) (*ent.Task, error) {
	e, err := open(ctx, tx, who, id, actor.PayView)
	if err != nil {
		return nil, err
	}
	if allowed && e.ParentID != nil {
		return nil, fault.Conflict("Pay cannot open in a subtask, since its result goes to the parent task. Give it as a task of its own.")
	}
	if allowed && !e.Private {
		return nil, fault.Conflict("Pay opens only in a private task. Make this one private first.")
	}
	parts, err := Parts(ctx, tx.Conn, e.Task)
	if err != nil {
		return nil, err
	}
	if allowed && !e.PayOpened && len(parts) > 0 {
		return nil, fault.Conflict("This task has been split, and pay could reach those who have its parts. Give it as a task of its own.")
	}
	former, err := e.nameOf(ctx, e.PayAllowerID)
	if err != nil {
		return nil, err
	}
	after := audit.Fields{}
	update := tx.Task.Update().Where(enttask.ID(id))
	if e.PayAllowerID = nil; allowed {
		e.PayAllowerID, e.PayOpened, after["pay"] = &who.ID, true, who.Name
		update.SetPayOpened(true)
	}
	db.Put(e.PayAllowerID, update.SetPayAllowerID, update.ClearPayAllowerID)
	if err := update.Exec(ctx); err != nil {
		return nil, err
	}
	if err := e.save(ctx, "task.pay_changed", audit.Fields{"pay": former}, after); err != nil {
		return nil, err
	}
	if err := e.rehomeDecisions(ctx); err != nil {
		return nil, err
	}
	return e.Task, e.reach(ctx, news{occasion: entry.OccasionTaskChanged, mayInstruct: allowed})
}
