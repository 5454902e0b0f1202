package assistant

import (
	"cmp"
	"context"
	"strings"
	"time"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/auth"
	"tenure/server/org/member"
	"tenure/server/wire/operation"
	"tenure/server/work/task"
)

// PassTool is the name of a task that is given in a person's name.
const PassTool = "proxy_task_give"

const (
	titleLimit = 300
	// No more than a person will read before approving it.
	descriptionLimit = 5000
)

// Passer gives a colleague a task in the represented person's name. The colleague gets the approved words
// and nothing else: it is a private task of the person's own, with no tie to the one that it came from.
type Passer struct{}

// Plan implements effect.Executor.
func (Passer) Plan(ctx context.Context, conn db.Conn, by effect.Doer, _ string, arguments operation.Arguments) (*effect.Plan, error) {
	granted, err := grantFor(ctx, conn, by)
	if err != nil {
		return nil, err
	}
	person, err := auth.Actor(ctx, conn, granted.PersonID)
	if err != nil {
		return nil, err
	}
	text := func(name string) string {
		typed, _ := arguments[name].(string)
		return strings.TrimSpace(typed)
	}
	title, description, due := text("title"), text("description"), text("dueDate")
	var form input.Form
	form.Check(person.Require(granted.BrandID, actor.TasksEdit))
	form.Line("title", &title, titleLimit)
	form.Text("description", &description, descriptionLimit)
	if _, err := time.Parse(time.DateOnly, due); err != nil {
		form.Check(fault.Invalid("dueDate", "Enter a day of the calendar, such as 2027-03-31."))
	}
	owner, shown, err := member.Addressee(ctx, conn, person, granted.BrandID, text("assignee"))
	if err = cmp.Or(form.Err(), err); err != nil {
		return nil, err
	}
	in := task.CreateInput{BrandID: granted.BrandID, Title: title, Description: &description, DueDate: &due, AssigneeID: &owner.ID, Private: new(true)}
	return &effect.Plan{
		Tool: PassTool, SystemID: granted.ID, Type: permit.Internal, Classified: true, Asks: []permit.Ask{permit.Confided},
		Arguments:   operation.Arguments{"assignee": shown, "title": title, "description": description, "dueDate": due},
		Summary:     owner.Name + ": " + input.Clip(preview.Show(title, false), 120),
		Fingerprint: effect.Fingerprint(granted.ID, owner.ID),
		Apply: func(ctx context.Context, tx *db.Tx, step *ent.Effect) (string, error) {
			in.IdempotencyKey = &step.ID
			_, err := task.Give(ctx, tx, person, in, task.Origin{Outside: by.Task.SawOutsideContent})
			return "", err
		},
	}, nil
}
