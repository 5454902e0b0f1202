package desk

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/agent/prompt"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/work/chain"
	"tenure/server/work/integration"
)

func (s taskSeat) Briefing(ctx context.Context, room int) (string, error) {
	env := s.env(room)
	read, err := env.ReadTask(ctx, s.Task, room)
	if err != nil {
		return "", err
	}
	comments, cut, err := env.ReadThread(ctx, s.Task, room)
	if err != nil {
		return "", err
	}
	read.Comments, read.Shortened = comments, read.Shortened || cut
	requester, err := s.Tx.Account.Get(ctx, s.Entry().RequesterID)
	if err != nil {
		return "", err
	}
	reach, err := s.reach(ctx, room)
	if err != nil {
		return "", err
	}
	learned, err := s.lessons(ctx, s.Member, s.Task, room, nil)
	if err != nil {
		return "", err
	}
	hints, err := s.hints(ctx, room)
	if err != nil {
		return "", err
	}
	parts, err := s.parts(ctx, room)
	if err != nil {
		return "", err
	}
	var grant *prompt.Grant
	if slices.ContainsFunc(s.tools, func(offered toolbox.Tool) bool { return offered.Delegated }) {
		if grant, err = env.DescribeGrant(ctx); err != nil {
			return "", err
		}
	}
	notes, err := s.notes(ctx, s.Member, s.Task.ID, room)
	return prompt.Brief(prompt.Briefing{
		Now: s.now(), Requester: requester.Name, Occasion: string(s.Entry().Occasion), Task: read, Owns: s.Turn.Owns(), Reach: reach,
		Learned: learned, Knowledge: hints, Parts: parts, Grant: grant, Bridged: s.Task.Bridged, Notes: notes, Given: chain.IsGiven(s.Task),
	}), err
}

// reach says what the member can get at beyond the task, and what has been done there so far.
func (s taskSeat) reach(ctx context.Context, room int) (reach prompt.Reach, err error) {
	if reach.Systems, err = integration.SystemNames(ctx, s.Tx.Conn, s.Member); err != nil {
		return reach, err
	}
	deeds, err := effect.Deeds(ctx, s.Tx.Conn, s.Task.ID)
	latest := deeds[max(len(deeds)-max(room/300, 5), 0):]
	reach.Deeds = db.Map(latest, func(deed phrase.Text) string { return deed.In(lang.English) })
	return reach, err
}

func (s taskSeat) News(ctx context.Context, inputs []*ent.Entry, room int) (string, error) {
	news := prompt.News{Now: s.now()}
	causeIDs := []string{}
	changed, aboutParts := false, false
	for _, arrived := range inputs {
		if arrived.Occasion == entry.OccasionSubtaskChanged || arrived.Occasion == entry.OccasionSubtaskQuestion {
			aboutParts = true
			continue
		}
		if arrived.CauseID != nil {
			causeIDs = append(causeIDs, *arrived.CauseID)
		}
		news.Assigned = news.Assigned || arrived.Occasion == entry.OccasionAssigned || arrived.Occasion == entry.OccasionHandedOver
		changed = changed || arrived.CauseID == nil
	}
	env := s.env(room)
	read, err := env.ReadTask(ctx, s.Task, room)
	if err != nil {
		return "", err
	}
	if aboutParts {
		if news.Parts, err = s.parts(ctx, room); err != nil {
			return "", err
		}
	}
	var cut bool
	if news.Comments, cut, err = env.ReadThread(ctx, s.Task, room, causeIDs...); changed || cut {
		read.Shortened = read.Shortened || cut
		news.Task = &read
	}
	return prompt.Tell(news), err
}
