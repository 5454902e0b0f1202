package exam

import (
	"context"
	"math"
	"slices"

	"tenure/ent"
	entinstruction "tenure/ent/instruction"
	enttask "tenure/ent/task"
	"tenure/server/agent/desk"
	"tenure/server/agent/prompt"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/growth/lesson"
	"tenure/server/guard/meter"
	"tenure/server/wire/llm"
	"tenure/server/work/recall"
)

// stage is a member as a rehearsal has changed it.
type stage struct {
	shelf       lesson.Shelf
	member      *ent.Member
	model       *ent.Model
	settings    setting.Settings
	instruction *string
	withLessons bool
}

// replay is the request for the move that was once made in a step, or says why there can be none. The past
// conversation becomes one message, since providers reject a history under another prompt or model.
func (s stage) replay(ctx context.Context, conn db.Conn, on *ent.Task, stepID string, meaning recall.Meaning) (request llm.Request, unfit flaw, err error) {
	past, err := transcript.Before(ctx, conn, stepID)
	if ent.IsNotFound(err) {
		return request, cannotReplay, nil
	}
	if err != nil {
		return request, "", err
	}
	for i, said := range past.Messages {
		if slices.ContainsFunc(said.Calls, func(call llm.Call) bool { return call.Result.JPEG != nil }) {
			return request, cannotReplay, nil
		}
		if said.Role == llm.User {
			past.Messages[i].Text = prompt.Unlearn(said.Text)
		}
	}
	var standing prompt.Standing
	var learned prompt.Learned
	err = db.Steps(
		func() (err error) { standing, request.Tools, err = desk.Outfit(ctx, conn, s.member, on); return err },
		func() (err error) { learned, err = s.learned(ctx, conn, on, meaning); return err },
	)
	if err != nil {
		return request, "", err
	}
	s.instruct(&standing)
	request.System = prompt.System(standing)
	request.Messages = []llm.Message{{Role: llm.User, Text: prompt.Rehearse(prompt.Replay{Learned: learned, Record: past.Recap(math.MaxInt32)})}}
	if meter.SizeOf(request).Estimate() > s.model.ContextTokens {
		unfit = tooLong
	}
	return request, unfit, nil
}

func (s stage) instruct(standing *prompt.Standing) {
	if s.instruction == nil {
		return
	}
	const own = string(entinstruction.LayerMember)
	if last := len(standing.Guidance) - 1; last >= 0 && standing.Guidance[last].Layer == own {
		standing.Guidance[last].Text = *s.instruction
	} else if *s.instruction != "" {
		standing.Guidance = append(standing.Guidance, prompt.Guidance{Layer: own, Text: *s.instruction})
	}
}

// learned leaves out whatever came from the task's own chain, which would give the answer away.
func (s stage) learned(ctx context.Context, conn db.Conn, on *ent.Task, meaning recall.Meaning) (prompt.Learned, error) {
	if !s.withLessons {
		return prompt.Learned{}, nil
	}
	own, err := conn.Task.Query().Where(enttask.ChainID(on.ChainID)).IDs(ctx)
	if err != nil {
		return prompt.Learned{}, err
	}
	picked, err := s.shelf.Pick(ctx, conn, s.member, on, meaning, s.settings.LearnTokenBudget)
	return desk.Learned(slices.DeleteFunc(picked, func(row *ent.Lesson) bool { return slices.Contains(own, input.Or(row.TaskID, "")) })), err
}
