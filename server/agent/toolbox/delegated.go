package toolbox

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/mailbox"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/permit"
	"tenure/server/work/assistant"
	"tenure/server/work/delegation"
	"tenure/server/work/routine"
	"tenure/server/work/task"
)

// delegatedTools are those of an assistant. Their names begin with "proxy_", by which the gate knows them.
var delegatedTools = Set{
	{Tool: define("proxy_mail_list", listMail)},
	{Tool: define("proxy_mail_read", readMail)},
	{Tool: tool.Outside(assistant.ReplyTool, describe(assistant.ReplyTool), replyOnBehalf), Scope: permit.Mail},
	{Tool: define("proxy_day", readDay)},
	{Tool: define("proxy_task", remindPerson)},
	{Tool: define("proxy_follow_up", followUp)},
	{Tool: tool.Outside(assistant.PassTool, describe(assistant.PassTool), passTask), Scope: permit.Colleagues},
}

// ForAssistants is the tools for a task of a person who has given the member delegated access.
func ForAssistants() Set {
	return slices.Concat(ForTasks, db.Map(slices.Concat(delegatedTools, calendarTools), func(t Tool) Tool {
		t.Delegated = true
		return t
	}))
}

// Grant is the delegation of the person whom some work is for, or nil.
func Grant(ctx context.Context, conn db.Conn, work *ent.Entry) (*ent.Delegation, error) {
	granted, err := delegation.Require(ctx, conn, work.MemberID, work.RequesterID)
	if fault.From(err) != nil {
		return nil, nil //nolint:nilerr // The refusal says that there is none.
	}
	return granted, err
}

// Confide is the first half of a delegated tool. It runs by itself, so that a refusal of the second half,
// whose words may tell of the mailbox or the calendar, does not undo it.
func (env Env) Confide(ctx context.Context) error {
	_, err := env.delegated(ctx)
	return err
}

// delegated is the only way to a person's mail or calendar. The work has to be theirs, and from here on
// its task is theirs alone.
func (env Env) delegated(ctx context.Context) (*ent.Delegation, error) {
	if env.Turn == nil || env.Peer != nil {
		return nil, delegation.ErrNone
	}
	granted, err := delegation.Require(ctx, env.Tx.Conn, env.Member.ID, env.Entry.RequesterID)
	if err != nil || task.IsConfided(env.Task) && *env.Task.ConfidantID == granted.PersonID {
		return granted, err
	}
	found, err := env.Tx.Entry.Query().Where(entry.ChainID(env.Task.ChainID), entry.SubjectKindEQ(entry.SubjectKindFinding)).Exist(ctx)
	if found || env.Entry.Occasion == entry.OccasionMail || err != nil {
		return nil, cmp.Or(err, tool.Mistaken("A mail or a watch set this work off, so the mailbox and the calendar stay closed."))
	}
	if unasked, err := routine.GaveUnasked(ctx, env.Tx.Conn, env.Task); unasked || err != nil {
		return nil, cmp.Or(err, tool.Mistaken("An event, a webhook or someone else set this routine off, so the mailbox and the calendar stay closed."))
	}
	return granted, env.Turn.Confide(ctx)
}

// DescribeGrant says what the person whom the work is for has opened to the member, or is nil.
func (env Env) DescribeGrant(ctx context.Context) (*prompt.Grant, error) {
	granted, err := Grant(ctx, env.Tx.Conn, env.Entry)
	if granted == nil || env.Task != nil && task.IsTicket(env.Task) {
		return nil, err
	}
	shown := &prompt.Grant{Calendar: granted.Calendar, BriefingLines: briefingLines}
	if env.Task == nil {
		return shown, nil
	}
	if shown.IsBriefing, err = env.briefs(ctx); err != nil {
		return nil, err
	}
	shown.Mailboxes, err = env.Tx.Mailbox.Query().Where(mailbox.IDIn(slices.Collect(maps.Keys(granted.Mailboxes))...)).
		Order(mailbox.ByID()).Select(mailbox.FieldAddress).Strings(ctx)
	return shown, err
}

// confides reports whether nothing may be carried out of the work unseen.
func (env Env) confides() bool { return env.Task != nil && task.IsConfided(env.Task) }
