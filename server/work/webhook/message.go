package webhook

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"tenure/ent"
	"tenure/ent/dispatch"
	entwebhook "tenure/ent/webhook"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/outbox"
	"tenure/server/guard/effect"
	"tenure/server/guard/preview"
	"tenure/server/org/event"
)

const testType = "webhook.test"

// The names of events in a message, in the style of Standard Webhooks.
var types = map[event.Kind]string{
	event.TaskCreated:       "task.created",
	event.StatusChanged:     "task.status_changed",
	event.ResultReported:    "task.result_reported",
	event.WorkFailed:        "task.work_failed",
	event.ApprovalRequested: "approval.requested",
	event.ApprovalDecided:   "approval.decided",
}

type object = map[string]any

// Announce queues a message for each webhook that waits for an event.
func (c Courier) Announce(ctx context.Context, tx *db.Tx, heard event.Event, on *ent.Task) error {
	rows, err := tx.Webhook.Query().Where(entwebhook.BrandID(on.BrandID), entwebhook.Enabled(true)).Order(entwebhook.ByID()).ForUpdate(db.NoKey).All(ctx)
	rows = slices.DeleteFunc(rows, func(row *ent.Webhook) bool { return !slices.Contains(row.Events, string(heard.Kind)) })
	if len(rows) == 0 {
		return err
	}
	data, err := c.describe(ctx, tx.Conn, heard, on)
	if err != nil {
		return err
	}
	payload, err := encode(types[heard.Kind], heard.At, data)
	if err != nil {
		return err
	}
	mayRepeat, err := effect.PredatesRestore(ctx, tx.Conn, on)
	if err != nil {
		return err
	}
	for _, row := range rows {
		queued, err := tx.Dispatch.Create().
			SetCreatedAt(tx.Now).SetWebhookID(row.ID).SetEvent(string(heard.Kind)).SetTaskID(on.ID).SetPayload(payload).SetState(string(Pending)).Save(ctx)
		if err != nil {
			return err
		}
		if mayRepeat {
			err = holdBack(ctx, tx, row, dispatch.ID(queued.ID))
		} else {
			err = outbox.Add(ctx, tx, Job, queued.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func encode(eventType string, at time.Time, data object) (string, error) {
	encoded, err := json.Marshal(object{"type": eventType, "timestamp": at, "data": data})
	return string(encoded), err
}

// describe masks secrets and bank details in every text, and leaves an effect's arguments out.
func (c Courier) describe(ctx context.Context, conn db.Conn, heard event.Event, on *ent.Task) (object, error) {
	assignee, err := accountOf(ctx, conn, heard.AssigneeID)
	if err != nil {
		return nil, err
	}
	task := object{
		"id": on.ID, "title": preview.MaskText(on.Title), "status": heard.Status, "type": on.Type, "priority": on.Priority, "dueDate": on.DueDate,
		"assignee": assignee, "parentId": on.ParentID, "routineId": on.RoutineID, "url": nil,
	}
	if c.PublicURL != "" {
		task["url"] = c.PublicURL + "/tasks/" + on.ID
	}
	data := object{"brandId": on.BrandID, "task": task}
	if heard.CommentID != "" {
		comment, err := conn.Comment.Get(ctx, heard.CommentID)
		if err != nil {
			return nil, err
		}
		data["comment"] = object{"id": comment.ID, "body": preview.MaskText(comment.Body)}
	}
	if heard.EffectID != "" {
		data["approval"], err = approvalOf(ctx, conn, heard)
	}
	return data, err
}

func approvalOf(ctx context.Context, conn db.Conn, heard event.Event) (object, error) {
	step, err := conn.Effect.Get(ctx, heard.EffectID)
	if err != nil {
		return nil, err
	}
	approval := object{
		"id": step.ID, "state": heard.Approval, "memberId": step.MemberID, "tool": step.Tool, "effectType": effect.ShownType(step),
		"title": preview.MaskText(effect.Title(step).String()), "summary": preview.MaskText(step.Summary),
	}
	if heard.Kind == event.ApprovalRequested {
		approval["inCharge"], err = accountOf(ctx, conn, step.InChargeID)
		return approval, err
	}
	approval["reason"] = input.OrNull(preview.MaskText(step.Remark))
	approval["decider"], err = accountOf(ctx, conn, step.DeciderID)
	return approval, err
}

func accountOf(ctx context.Context, conn db.Conn, id *string) (object, error) {
	if id == nil {
		return nil, nil
	}
	found, err := conn.Account.Get(ctx, *id)
	if err != nil {
		return nil, err
	}
	return object{"id": found.ID, "name": found.Name, "isAi": found.IsAi}, nil
}
