package watch

import (
	"context"
	"slices"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entfinding "tenure/ent/finding"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/org/auth"
	"tenure/server/org/member"
	"tenure/server/work/chain"
	"tenure/server/work/chat"
	"tenure/server/work/task"
	"tenure/server/work/web"
)

// A message or a task lists this many findings. The others are on the watch's page.
const findingsListed = 12

// deliver makes findings of a check's matches, and brings them to the watch's target together.
func (c *check) deliver(ctx context.Context, tx *db.Tx) error {
	watcher := c.Purse.Member
	person, err := recipient(ctx, tx.Conn, c.Watch, watcher)
	if err != nil {
		return err
	}
	findings, err := c.keep(ctx, tx, person)
	if err != nil {
		return err
	}
	title, err := Title(ctx, tx.Conn, c.Watch)
	if err != nil {
		return err
	}
	own, err := auth.Actor(ctx, tx.Conn, watcher.AccountID)
	if err != nil {
		return err
	}
	h := &hit{tx: tx, watcher: watcher, own: own, findings: findings, chainID: ulid.Make().String()}
	h.heading = phrase.New("New at “%s”", title).In(h.language())
	if c.PredatesRestore {
		if err := chain.MarkRestored(ctx, tx, h.chainID); err != nil {
			return err
		}
	}
	if err := web.HandOn(ctx, tx, watcher.ID, h.chainID, db.Map(findings, func(found *ent.Finding) string { return input.Or(found.Link, "") })); err != nil {
		return err
	}

	// A target that refuses passes the hit on to the member. The findings reach a person in any case.
	ways := []func() error{func() error { return h.toMember(ctx, c.Watch, person) }}
	switch c.Target {
	case entwatch.TargetSupervisor:
		ways = slices.Insert(ways, 0, func() error { return h.toSupervisor(ctx) })
	case entwatch.TargetChannel:
		ways = slices.Insert(ways, 0, func() error { return h.toChannel(ctx, *c.ChannelID) })
	}
	for _, way := range ways {
		if err := tx.Attempt(ctx, way); fault.From(err) == nil {
			return err
		}
	}
	return nil
}

// hit is the findings of one check, on their way.
type hit struct {
	tx       *db.Tx
	watcher  *ent.Member
	own      *actor.Actor
	findings []*ent.Finding
	heading  string
	chainID  string
}

func (h *hit) language() lang.Language { return task.Worker{Member: h.watcher}.Language() }

// text lists the findings in Markdown. Only a link that the source gave becomes one.
func (h *hit) text() string {
	var lines []string
	for _, found := range h.findings[:min(len(h.findings), findingsListed)] {
		line := "- " + task.Inert(found.Summary)
		if found.Link != nil {
			line += " <" + *found.Link + ">"
		}
		lines = append(lines, line, "  > "+task.Inert(input.Clip(input.OneLine(found.Evidence), summaryLimit)))
	}
	if more := len(h.findings) - findingsListed; more > 0 {
		lines = append(lines, "- "+phrase.New("Further findings, which the profile lists: %d", more).In(h.language()))
	}
	return strings.Join(lines, "\n")
}

func (h *hit) delivered() *ent.FindingUpdate {
	return h.tx.Finding.Update().Where(entfinding.IDIn(db.Map(h.findings, func(found *ent.Finding) string { return found.ID })...))
}

func (h *hit) toSupervisor(ctx context.Context) error {
	supervisorID, err := member.HumanAbove(ctx, h.tx.Conn, h.watcher)
	if err != nil {
		return err
	}
	given, err := task.Give(ctx, h.tx, h.own, task.CreateInput{BrandID: h.watcher.BrandID, Title: h.heading, Description: new(h.text()), AssigneeID: &supervisorID},
		task.Origin{RequesterID: supervisorID, ChainID: h.chainID, Outside: true})
	if err != nil {
		return err
	}
	return h.delivered().SetTaskID(given.ID).Exec(ctx)
}

func (h *hit) toChannel(ctx context.Context, channelID string) error {
	if err := chat.Announce(ctx, h.tx, h.own, h.watcher, channelID, "**"+task.Inert(h.heading)+"**\n\n"+h.text()); err != nil {
		return err
	}
	return h.delivered().SetChannelID(channelID).Exec(ctx)
}

func (h *hit) toMember(ctx context.Context, row *ent.Watch, person *actor.Actor) error {
	news := h.heading + "\nWhat matters: " + input.Or(row.Criteria, "any change") + "\n" + h.text()
	channelID, err := chat.Brief(ctx, h.tx, person, h.watcher, h.chainID, news)
	if err != nil {
		return err
	}
	return h.delivered().SetChannelID(channelID).Exec(ctx)
}
