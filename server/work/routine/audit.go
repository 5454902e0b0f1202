package routine

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

func fields(ctx context.Context, conn db.Conn, row *ent.Routine) (audit.Fields, error) {
	owner, err := conn.Account.Get(ctx, row.OwnerID)
	if err != nil {
		return nil, err
	}
	assignment := AssignmentOf(row)
	trigger, err := TermsOf(row).show(ctx, conn)
	if err != nil {
		return nil, err
	}
	shown := audit.Fields{
		"name": row.Name, "enabled": strconv.FormatBool(row.Enabled), "owner": owner.Name, "member": input.Or(row.ProfileKey, ""), "trigger": trigger,
		"title": assignment.Title, "description": audit.Show(assignment.Description), "type": string(assignment.Type),
		"priority": string(assignment.Priority), "dueInDays": audit.Show(assignment.DueInDays), "reportTo": string(assignment.ReportTo),
	}
	if row.MemberID != nil {
		chosen, err := conn.Member.Query().Where(entmember.ID(*row.MemberID)).QueryAccount().Only(ctx)
		if err != nil {
			return nil, err
		}
		shown["member"] = chosen.Name
	}
	return shown, nil
}

// show is a trigger in one line of the audit log.
func (t Terms) show(ctx context.Context, conn db.Conn) (string, error) {
	var parts []string
	add := func(label string, values ...string) {
		if values = slices.DeleteFunc(values, func(value string) bool { return value == "" }); len(values) > 0 {
			parts = append(parts, label+" "+strings.Join(values, " or "))
		}
	}
	switch {
	case t.Schedule != nil:
		return t.Schedule.Words().String(), nil
	case t.OnEvent != nil:
		add("Event", string(t.OnEvent.Kind))
		add("type", texts(t.OnEvent.TaskTypes)...)
		add("priority", texts(t.OnEvent.Priorities)...)
		add("status", texts(t.OnEvent.Statuses)...)
		add("title contains", audit.Show(t.OnEvent.TitleContains))
		if t.OnEvent.Subtasks {
			add("with", "subtasks")
		}
		if t.OnEvent.AssigneeID != nil {
			assignee, err := conn.Account.Get(ctx, *t.OnEvent.AssigneeID)
			if err != nil {
				return "", err
			}
			add("assigned to", assignee.Name)
		}
	default:
		add("Webhook", string(t.OnWebhook.Proof))
		add("header", audit.Show(t.OnWebhook.Header))
		add("prefix", audit.Show(t.OnWebhook.Prefix))
		add("encoding", audit.Show(t.OnWebhook.Encoding))
		add("event id in", audit.Show(t.OnWebhook.EventIDField))
		for _, condition := range t.OnWebhook.Conditions {
			add(condition.Field, strings.TrimSpace(strings.ToLower(string(condition.Test))+" "+audit.Show(condition.Value)))
		}
	}
	return strings.Join(parts, ", "), nil
}

func texts[T ~string](values []T) []string {
	return db.Map(values, func(value T) string { return string(value) })
}
