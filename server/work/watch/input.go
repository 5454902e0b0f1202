package watch

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"
	"unicode/utf8"

	"tenure/ent"
	entmember "tenure/ent/member"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/hours"
	"tenure/server/work/chat"
	"tenure/server/work/web"
)

// clean checks an input, and gives the settings that it stands for.
func (in Input) clean(ctx context.Context, conn db.Conn, owner *actor.Actor, gate effect.Gate, watcher *ent.Member) (next *ent.Watch, err error) {
	if watcher.Standing == entmember.StandingArchived {
		return nil, fault.Conflict("The AI team member was archived.")
	}
	var form input.Form
	form.OptionalLine("name", &in.Name, nameLimit)
	form.OptionalText("criteria", &in.Criteria, criteriaLimit)
	if (in.Criteria != nil || in.SourceType != entwatch.SourceTypeOperation) && utf8.RuneCountInString(input.Or(in.Criteria, "")) < shortestCriteria {
		form.Check(fault.Invalid("criteria", "Say in a few words what matters."))
	}
	form.Between("cooldownHours", in.CooldownHours, 0, longestCooldown)
	minute, isTime := hours.ParseClock(in.TimeOfDay)
	if !isTime {
		form.Check(fault.Invalid("timeOfDay", "Enter a time such as 08:00."))
	}
	if in.Rhythm == entwatch.RhythmHourly && onWeb(in.SourceType) {
		form.Check(fault.Invalid("rhythm", "A source on the web is checked once a day at most."))
	}
	if in.Threshold != nil && in.SourceType != entwatch.SourceTypeOperation {
		form.Check(fault.Invalid("threshold", "Only a watch on an operation can have a threshold."))
	} else if in.Threshold != nil {
		form.Line("threshold", &in.Threshold.Field, 500)
	}
	if form.Err() != nil {
		return nil, form.Err()
	}

	next = &ent.Watch{
		Name: in.Name, SourceType: in.SourceType, Criteria: in.Criteria, CooldownHours: in.CooldownHours,
		Rhythm: in.Rhythm, Weekday: int(in.Weekday), Minute: minute, Target: in.Target,
	}
	if next.Threshold, err = json.Marshal(in.Threshold); err != nil {
		return nil, fault.Invalid("threshold", "Enter a number.")
	}
	if in.Target == entwatch.TargetChannel {
		next.ChannelID = in.ChannelID
		if open, err := chat.TakesPosts(ctx, conn, input.Or(in.ChannelID, ""), watcher); !open {
			return nil, cmp.Or(err, fault.Invalid("channelId", "Choose an open team channel that the AI team member takes part in."))
		}
	}
	switch in.SourceType {
	case entwatch.SourceTypeSearch:
		next.Source, err = web.CleanQuery("source", in.Source)
	case entwatch.SourceTypeColleague:
		next.Source, err = colleagueID(ctx, conn, owner, watcher, in.Source)
	case entwatch.SourceTypeOperation:
		next.Source, next.Arguments, err = readOperation(ctx, conn, owner, gate, watcher, in.Source, in.Arguments)
	default:
		next.Source, err = web.CleanAddress("source", in.Source, watcher.Edges.Brand)
	}
	return next, err
}

func colleagueID(ctx context.Context, conn db.Conn, owner *actor.Actor, watcher *ent.Member, typed string) (string, error) {
	if err := owner.Require(watcher.BrandID, actor.TeamView); err != nil {
		return "", err
	}
	colleague, err := db.OrNil(conn.Member.Query().Where(entmember.ID(input.OneLine(typed)), entmember.BrandID(watcher.BrandID), entmember.IDNEQ(watcher.ID)).Only(ctx))
	if colleague == nil {
		return "", cmp.Or(err, fault.Invalid("source", "Choose another AI team member of this brand."))
	}
	return colleague.ID, nil
}

// readOperation has the gate check a call. What it reads shows in findings, as it would in steps.
func readOperation(ctx context.Context, conn db.Conn, owner *actor.Actor, gate effect.Gate, watcher *ent.Member, tool string, given any) (_, arguments string, err error) {
	if err := owner.Require(watcher.BrandID, actor.TeamView); err != nil {
		return "", "", err
	}
	encoded, err := json.Marshal(given)
	if _, isObject := given.(map[string]any); err != nil || given != nil && !isObject || len(encoded) > argumentsLimit {
		return "", "", fault.Invalid("arguments", "The arguments have to be a JSON object of at most %d characters.", argumentsLimit)
	}
	plan, err := gate.PlanRead(ctx, conn, watcher, tool, effect.Arguments(string(encoded)))
	if refusal := fault.From(err); refusal != nil && refusal.Field != "arguments" {
		err = fault.Invalid("source", "%s", refusal.Text)
	}
	if err != nil {
		return "", "", err
	}
	encoded, err = json.Marshal(plan.Arguments)
	return plan.Tool, string(encoded), err
}

func (t Threshold) String() string { return t.Field + " " + t.bound() }

func (t Threshold) bound() string {
	return map[bool]string{true: "> ", false: "< "}[t.Above] + strconv.FormatFloat(t.Value, 'f', -1, 64)
}
