package staffing

import (
	"context"
	"maps"
	"slices"
	"strings"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/planning"
	"tenure/server/work/task"
	"tenure/server/work/ticket"
)

// SetPermissions replaces a member's rules. A tool that does not exist is refused, since a misspelt
// ban would ban nothing.
func SetPermissions(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string, rules []permit.Rule) (*ent.Member, error) {
	return permit.Change(ctx, tx, who, memberID, func(managed *ent.Member, terms *permit.Terms) error {
		catalogue, err := integration.CatalogueOf(ctx, tx.Conn, managed.BrandID)
		if err != nil {
			return err
		}
		former := terms.Rules
		for i := range rules {
			rules[i].Tool = input.OrNull(input.OneLine(input.Or(rules[i].Tool, "")))
		}
		if err := terms.SetRules(rules); err != nil { // Before the tools are looked up, for the limit's sake.
			return err
		}
		for i, rule := range rules {
			kept := func(old permit.Rule) bool { return old.Effect == rule.Effect && input.Or(old.Tool, "") == *rule.Tool }
			if rule.Tool == nil || slices.ContainsFunc(former, kept) {
				continue
			}
			if rules[i].Tool, err = spellTool(catalogue, rule); err != nil {
				return err
			}
		}
		return terms.SetRules(rules)
	})
}

func spellTool(catalogue integration.Catalogue, rule permit.Rule) (*string, error) {
	typed := input.Clip(*rule.Tool, 200)
	switch {
	case rule.Effect == permit.Completion:
		kind := enttask.Type(strings.ReplaceAll(strings.ToUpper(typed), " ", "_"))
		if _, known := task.TypeNames[kind]; !known {
			return nil, fault.Invalid("rules", "“%s” is no type of task.", typed)
		}
		return new(string(kind)), nil
	case strings.EqualFold(typed, mail.Tool), strings.EqualFold(typed, ticket.ReplyTool):
		if rule.Effect != permit.External && rule.Effect != permit.BulkMessage {
			return nil, fault.Invalid("rules", "Mail is a message to the outside. Choose that type for it.")
		}
		return new(strings.ToLower(typed)), nil
	case strings.EqualFold(typed, calendar.EventTool):
		if rule.Effect != permit.External && rule.Effect != permit.BulkMessage {
			return nil, fault.Invalid("rules", "A booking counts as a message to the outside. Choose that type for it.")
		}
		return new(calendar.EventTool), nil
	case (strings.EqualFold(typed, planning.GiveTool) || strings.EqualFold(typed, planning.StatusTool)) && rule.Effect == permit.Internal:
		return new(strings.ToLower(typed)), nil
	case strings.EqualFold(typed, bridge.ReplyTool) && rule.Effect == permit.External:
		return new(bridge.ReplyTool), nil
	}
	if named := catalogue.Named(typed); len(named) == 1 {
		return new(integration.ToolName(named[0].Edges.Integration, named[0])), nil
	}
	return nil, fault.Invalid("rules", "“%s” is not one tool. Name send_email, or an operation as connection:operation.", typed)
}

// RuleTool is a tool that a rule can name.
type RuleTool struct {
	Tool   string
	Title  phrase.Text
	Effect permit.Type
}

// RuleTools lists mail, replies to tickets and in chats, bookings, its profile's steps on other tasks, the classified effects in a member's workspace, and completion by task type.
func RuleTools(ctx context.Context, conn db.Conn, managed *ent.Member) ([]RuleTool, error) {
	tools := []RuleTool{
		{mail.Tool, phrase.New("Send a mail"), permit.External},
		{ticket.ReplyTool, phrase.New("Reply to the customer"), permit.External},
		{calendar.EventTool, calendar.EventTitle, permit.External},
		{bridge.ReplyTool, phrase.New("Reply in a chat"), permit.External},
	}
	for _, own := range []RuleTool{{planning.GiveTool, phrase.New("Create a task"), permit.Internal}, {planning.StatusTool, phrase.New("Set a task's status"), permit.Internal}} {
		if jobprofile.Of(managed).Lists(own.Tool) {
			tools = append(tools, own)
		}
	}
	catalogue, err := integration.CatalogueOf(ctx, conn, managed.BrandID)
	for _, row := range catalogue.Opened(managed.Workspace) {
		if system := row.Edges.Integration; row.Class != "" && row.Class != string(permit.Read) {
			tools = append(tools, RuleTool{integration.ToolName(system, row), phrase.Verbatim(system.Name + ": " + row.Title), permit.Type(row.Class)})
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(task.TypeNames)) {
		tools = append(tools, RuleTool{string(kind), task.TypeNames[kind], permit.Completion})
	}
	return tools, err
}
