package toolbox

import (
	"cmp"
	"context"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/brand"
	"tenure/server/work/agentchat"
	"tenure/server/work/chat"
	"tenure/server/work/recall"
	"tenure/server/work/task"
	"tenure/server/work/ticket"
)

// Env is where a tool runs.
type Env struct {
	task.Worker
	Entry *ent.Entry
	// Work on a task has a Turn with its Task. An answer in a conversation has a Talk instead.
	Turn *task.Turn
	Task *ent.Task
	Talk *chat.Turn
	// Chat takes the place of all three for a person's agent, whose Worker has that person's rights.
	Chat *agentchat.Turn
	// Peer is the colleague who answers a quick question. The Worker is still the one who asked.
	Peer *task.Worker

	Tx    *db.Tx
	Gate  effect.Gate
	Index *recall.Index
	// Meanings has those of the searches in the reply at hand, where an embedding model gave them.
	Meanings   map[string]recall.Meaning
	SeesImages bool
	PageSize   int
}

// SeeOutsideContent marks the work for good: what is written in it from now on may carry a stranger's words.
func (env Env) SeeOutsideContent(ctx context.Context) error {
	switch {
	case env.Chat != nil:
		return env.Chat.SeeOutsideContent(ctx)
	case env.Talk != nil:
		return env.Talk.SeeOutsideContent(ctx)
	}
	return env.Turn.SeeOutsideContent(ctx)
}

// readable matches the tasks that the member may read here. What it reads it could repeat, so a private
// task is open only where everyone who would read that may see it too.
func (env Env) readable(ctx context.Context) (predicate.Task, error) {
	own := audience.Visible(env.Actor)
	switch confined, err := env.confines(ctx); {
	case err != nil:
		return nil, err
	case confined != nil:
		own = enttask.And(own, confined)
	}
	switch {
	case env.Peer != nil:
		return enttask.And(own, audience.Visible(env.Peer.Actor), enttask.Private(false)), nil
	case env.confides():
		return enttask.And(own, enttask.Or(enttask.Private(false), enttask.ConfidantID(*env.Task.ConfidantID))), nil
	case env.Talk == nil:
		return enttask.And(own, enttask.Or(enttask.Private(false), enttask.ID(env.Task.ID), enttask.ParentID(env.Task.ID))), nil
	}
	readers, err := env.Talk.Readers(ctx)
	if readers == nil || env.Member.OutsideSince != nil { // Earlier private work never leaves with a runtime.
		return enttask.And(own, enttask.Private(false)), err
	}
	// Pay and delegated mail never leave their task, since a task that is made here could be split among colleagues.
	return enttask.And(append(db.Map(readers, audience.Visible), enttask.PayOpened(false), enttask.ConfidantIDIsNil())...), nil
}

// confines matches the tasks that are open to work for a ticket. It is nil in any other work.
func (env Env) confines(ctx context.Context) (predicate.Task, error) {
	return ticket.Confines(ctx, env.Tx.Conn, input.Or(env.Entry.ChainID, ""))
}

// colleagueID finds an account by its id or its name. A name that fits a person and a member means the person.
func (env Env) colleagueID(ctx context.Context, typed string) (string, error) {
	named := strings.TrimPrefix(input.OneLine(typed), "@")
	found, err := env.Tx.Account.Query().
		Where(brand.Serving(env.Member.BrandID), account.Or(account.ID(named), account.NameEqualFold(named))).Order(account.ByIsAi()).Limit(2).All(ctx)
	if len(found) == 0 || len(found) == 2 && found[0].IsAi == found[1].IsAi {
		return "", cmp.Or(err, tool.Mistaken("That is not a colleague's id. Call `find_colleagues`, and use an id from its answer."))
	}
	return found[0].ID, nil
}

// dueDate checks a day that a model has given, if any.
func dueDate(typed string) (*string, error) {
	day := strings.TrimSpace(typed)
	if _, err := time.Parse(time.DateOnly, day); err != nil && day != "" {
		return nil, tool.Mistaken("Write the date as YYYY-MM-DD, or leave it out.")
	}
	return input.OrNull(day), nil
}

var brackets = strings.NewReplacer("[", "(", "]", ")")

// link is a task's title in Markdown, leading to its page with the runs on it.
func link(to *ent.Task) string {
	return "[" + prompt.Quote(brackets.Replace(to.Title)) + "](/tasks/" + to.ID + ")"
}
