package ticket

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
	"tenure/server/wire/operation"
	"tenure/server/work/chain"
	"tenure/server/work/task"
)

// UpdateTool is how rules name a member's change to a ticket.
const UpdateTool = "update_ticket"

// Steerer carries out members' changes to tickets. Each needs an approval, whatever the rules say.
type Steerer struct{}

type steering struct {
	task.Steering
	category *ent.Category
}

var openStatuses = []enttask.Status{enttask.StatusOpen, enttask.StatusInProgress, enttask.StatusInReview}

// Plan implements effect.Executor.
func (Steerer) Plan(ctx context.Context, conn db.Conn, by effect.Doer, _ string, arguments operation.Arguments) (*effect.Plan, error) {
	if !task.IsTicket(by.Task) || task.IsClosed(by.Task) {
		return nil, fault.Conflict("Only an open ticket can be changed.")
	}
	var change steering
	cleaned, summary := operation.Arguments{}, []string{}
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		typed, _ := arguments[name].(string)
		if typed = input.OneLine(typed); typed == "" {
			continue
		}
		value, err := change.read(ctx, conn, by.Task.BrandID, name, typed)
		if err != nil {
			return nil, err
		}
		cleaned[name], summary = value, append(summary, value)
	}
	if len(cleaned) == 0 {
		return nil, fault.Invalid("status", "Name a status, a priority, a category or an assignee.")
	}
	return &effect.Plan{
		Tool: UpdateTool, SystemID: by.Task.ID, Type: permit.Internal, Classified: true, Asks: []permit.Ask{permit.TicketChange}, Arguments: cleaned,
		Summary: strings.Join(summary, ", "), Fingerprint: effect.Fingerprint(change.AssigneeID, input.Or(change.category, ent.Category{}).ID),
		Apply: func(ctx context.Context, tx *db.Tx, step *ent.Effect) (string, error) {
			return "", change.apply(ctx, tx, by, step)
		},
	}, nil
}

// Lock implements effect.Locker.
func (Steerer) Lock(ctx context.Context, tx *db.Tx, row *ent.Effect) error {
	return chain.LockOfTask(ctx, tx, row.TaskID)
}

// read takes one argument, and gives it as people are shown it.
func (c *steering) read(ctx context.Context, conn db.Conn, brandID, name, typed string) (shown string, err error) {
	code := strings.ToUpper(strings.ReplaceAll(typed, " ", "_"))
	switch name {
	case "status":
		if c.Status = new(enttask.Status(code)); !slices.Contains(openStatuses, *c.Status) {
			return "", fault.Invalid(name, "Choose OPEN, IN_PROGRESS or IN_REVIEW. Only a person closes a ticket.")
		}
		return code, nil
	case "priority":
		if c.Priority = new(enttask.Priority(code)); enttask.PriorityValidator(*c.Priority) != nil {
			return "", fault.Invalid(name, "Choose LOW, NORMAL, HIGH or URGENT.")
		}
		return code, nil
	case "category":
		categories, err := Categories(ctx, conn, brandID)
		at := slices.IndexFunc(categories, func(category *ent.Category) bool { return isNamed(category, typed) })
		if at < 0 {
			return "", cmp.Or(err, fault.Invalid(name, "Choose one of these categories: %s", strings.Join(db.Map(categories, categoryName), ", ")))
		}
		c.category = categories[at]
		return c.category.Name, nil
	case "assignee":
		return c.readAssignee(ctx, conn, brandID, typed)
	}
	return "", fault.Invalid(name, "Name a status, a priority, a category or an assignee.")
}

// readAssignee shows a name, unless two colleagues share it.
func (c *steering) readAssignee(ctx context.Context, conn db.Conn, brandID, typed string) (string, error) {
	named := func(text string) ([]*ent.Account, error) {
		return conn.Account.Query().Where(brand.Serving(brandID), account.Or(account.ID(text), account.NameEqualFold(text))).Limit(2).All(ctx)
	}
	found, err := named(strings.TrimPrefix(typed, "@"))
	if len(found) != 1 {
		return "", cmp.Or(err, fault.Invalid("assignee", "Choose a person or an AI team member of this brand."))
	}
	c.AssigneeID = &found[0].ID
	if namesakes, err := named(found[0].Name); len(namesakes) != 1 {
		return found[0].ID, err
	}
	return found[0].Name, nil
}

func (c *steering) apply(ctx context.Context, tx *db.Tx, by effect.Doer, step *ent.Effect) error {
	errand, row, err := attend(ctx, tx, by.Actor, by.Task.ID)
	if err != nil {
		return err
	}
	if task.IsClosed(errand.Task) {
		return fault.Conflict("Only an open ticket can be changed.")
	}
	if c.category != nil {
		if _, err := recategorise(ctx, tx, errand, row, c.category); err != nil {
			return err
		}
	}
	own, err := tx.Entry.Get(ctx, step.EntryID)
	if err != nil {
		return err
	}
	return errand.Steer(ctx, own, c.Steering)
}
