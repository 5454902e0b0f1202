package mcpd

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"strings"
	"time"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/work/task"
)

// Without a key, the same task within this time is taken for a retry.
const retryWindow = 10 * time.Minute

type giveTaskInput struct {
	Member         string `json:"member" jsonschema:"The member's name or id. A first name is enough if only one has it."`
	Title          string `json:"title" jsonschema:"What is to be done, in one line of at most 300 characters."`
	Description    string `json:"description,omitempty" jsonschema:"All that the member needs to know, in Markdown of at most 50,000 characters."`
	Brand          string `json:"brand,omitempty" jsonschema:"A brand's name or id. Needed only if members of two brands share the name."`
	Priority       string `json:"priority,omitempty" jsonschema:"LOW, NORMAL, HIGH or URGENT. NORMAL by default."`
	DueDate        string `json:"dueDate,omitempty" jsonschema:"A day such as 2027-03-31."`
	Private        bool   `json:"private,omitempty" jsonschema:"Keeps the task between you and the member."`
	IdempotencyKey string `json:"idempotencyKey,omitempty" jsonschema:"Any text. The same call with the same key returns the first task, however much later. A new key gives the task anew."`
}

type givenTask struct {
	Task         taskView `json:"task"`
	AlreadyGiven bool     `json:"alreadyGiven" jsonschema:"Whether an earlier call had made this task."`
}

func (v visit) giveTask(ctx context.Context, in giveTaskInput) (given givenTask, err error) {
	assignee, err := v.addressee(ctx, in.Brand, in.Member)
	if err != nil {
		return given, err
	}
	wanted, err := in.forMember(assignee)
	if err != nil {
		return given, err
	}
	created, err := db.Write(ctx, v.DB, func(tx *db.Tx) (*ent.Task, error) {
		key, used, err := v.keyOf(ctx, tx, wanted, strings.TrimSpace(in.IdempotencyKey))
		if err != nil {
			return nil, err
		}
		keyed := wanted
		keyed.IdempotencyKey, given.AlreadyGiven = &key, used
		return task.Create(ctx, tx, v.who, keyed)
	})
	if err != nil {
		return given, err
	}
	given.Task, err = v.view(ctx, created.ID)
	return given, err
}

func (in giveTaskInput) forMember(assignee colleague) (task.CreateInput, error) {
	wanted := task.CreateInput{
		BrandID: assignee.brand.ID, AssigneeID: &assignee.Account.ID, Private: &in.Private,
		Title: input.OneLine(in.Title), Description: input.OrNull(strings.TrimSpace(in.Description)), DueDate: input.OrNull(strings.TrimSpace(in.DueDate)),
	}
	if priority := enttask.Priority(strings.ToUpper(strings.TrimSpace(in.Priority))); priority != "" {
		if enttask.PriorityValidator(priority) != nil {
			return wanted, tool.Mistaken("priority: Choose LOW, NORMAL, HIGH or URGENT.")
		}
		wanted.Priority = &priority
	}
	if wanted.DueDate != nil {
		if _, err := time.Parse(time.DateOnly, *wanted.DueDate); err != nil {
			return wanted, tool.Mistaken("dueDate: Enter a day of the calendar, such as 2027-03-31.")
		}
	}
	return wanted, nil
}

// keyOf is the key under which a task is made, and whether it has been used. The task's content is part
// of it, since a model that reuses a key for other work must not be handed the old task.
func (v visit) keyOf(ctx context.Context, tx *db.Tx, wanted task.CreateInput, ownKey string) (key string, used bool, err error) {
	content, err := json.Marshal([]any{ownKey, wanted})
	if err != nil {
		return "", false, err
	}
	stem := "mcp:" + hex.EncodeToString(secret.Hash(string(content))) + ":"
	if err := tx.Serialize(ctx, v.who.ID+stem); err != nil {
		return "", false, err
	}
	same := tx.Task.Query().Where(enttask.CreatorID(v.who.ID), enttask.IdempotencyKeyHasPrefix(stem))
	if ownKey == "" {
		same.Where(enttask.CreatedAtGT(tx.Now.Add(-retryWindow)))
	}
	earlier, err := db.OrNil(same.First(ctx))
	if earlier != nil {
		return *earlier.IdempotencyKey, true, nil
	}
	return stem + tx.Now.Format(time.RFC3339), false, err
}
