package planning

import (
	"context"
	"time"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/member"
	"tenure/server/wire/operation"
	"tenure/server/work/task"
)

const (
	titleLimit = 300
	// No more than a person will read before approving it.
	descriptionLimit = 5000
)

func planGiving(ctx context.Context, conn db.Conn, by effect.Doer, arguments operation.Arguments) (*effect.Plan, error) {
	in := task.Subtask{Title: text(arguments, "title"), Description: text(arguments, "description"), DueDate: input.OrNull(text(arguments, "dueDate"))}
	var form input.Form
	form.Check(task.GivingRefusal(by.Task))
	form.Line("title", &in.Title, titleLimit)
	form.Text("description", &in.Description, descriptionLimit)
	cleaned, summary := operation.Arguments{"title": in.Title, "description": in.Description}, input.Clip(preview.Show(in.Title, false), 120)
	if in.DueDate != nil {
		if _, err := time.Parse(time.DateOnly, *in.DueDate); err != nil {
			form.Check(fault.Invalid("dueDate", "Enter a day of the calendar, such as 2027-03-31."))
		}
		cleaned["dueDate"] = *in.DueDate
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	if typed := text(arguments, "assignee"); typed != "" {
		assignee, shown, err := member.Addressee(ctx, conn, by.Actor, by.Task.BrandID, typed)
		if err != nil {
			return nil, err
		}
		in.AssigneeID, cleaned["assignee"], summary = assignee.ID, shown, assignee.Name+": "+summary
	}
	return &effect.Plan{
		Tool: GiveTool, SystemID: by.Task.ID, Type: permit.Internal, Classified: true, Arguments: cleaned, Summary: summary,
		Fingerprint: effect.Fingerprint(in.AssigneeID), TryFirst: true,
		Apply: func(ctx context.Context, tx *db.Tx, step *ent.Effect) (string, error) {
			worker := task.Worker{Actor: by.Actor, Member: by.Member, Settings: by.Settings, Terms: by.Terms}
			turn, err := task.TakeTurn(ctx, tx, worker, new(task.Seen), by.Task.ID, step.EntryID)
			if err != nil {
				return "", err
			}
			return "", turn.Give(ctx, in, step.ID)
		},
	}, nil
}

// Given is the task that an effect has created, or nil.
func Given(ctx context.Context, conn db.Conn, creatorID string, ended *ent.Effect) (*ent.Task, error) {
	if ended.Executor != effect.ByPlanning || ended.Tool != GiveTool {
		return nil, nil
	}
	return db.OrNil(conn.Task.Query().Where(enttask.CreatorID(creatorID), enttask.IdempotencyKey(ended.ID)).Only(ctx))
}
