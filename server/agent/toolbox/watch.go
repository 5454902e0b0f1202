package toolbox

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	entwatch "tenure/ent/watch"
	"tenure/server/agent/tool"
	"tenure/server/wire/llm"
	"tenure/server/work/task"
	"tenure/server/work/watch"
)

func createWatch(ctx context.Context, env Env, args struct {
	Type     string `json:"type" jsonschema:"PAGE, FEED or SEARCH"`
	Source   string `json:"source" jsonschema:"An address, or a search query."`
	Criteria string `json:"criteria" jsonschema:"What matters, in the requester's words."`
	Name     string `json:"name,omitempty"`
	Rhythm   string `json:"rhythm,omitempty" jsonschema:"DAILY or WEEKLY"`
}) (llm.Result, error) {
	spelt := func(typed string) string { return strings.ToUpper(strings.TrimSpace(typed)) }
	in := watch.Input{
		SourceType: entwatch.SourceType(spelt(args.Type)), Source: args.Source, Criteria: &args.Criteria, Name: &args.Name,
		Rhythm: cmp.Or(entwatch.Rhythm(spelt(args.Rhythm)), entwatch.RhythmDaily), Weekday: time.Monday, TimeOfDay: "08:00", Target: entwatch.TargetMember,
	}
	switch {
	case !slices.Contains([]entwatch.SourceType{entwatch.SourceTypePage, entwatch.SourceTypeFeed, entwatch.SourceTypeSearch}, in.SourceType):
		return llm.Result{}, tool.Mistaken("`type` must be PAGE, FEED or SEARCH.")
	case entwatch.RhythmValidator(in.Rhythm) != nil:
		return llm.Result{}, tool.Mistaken("`rhythm` must be DAILY or WEEKLY.")
	case env.confides():
		return llm.Result{}, task.ErrConfided
	case env.Task != nil && env.Task.Private && (env.Task.PostID == nil || env.Task.PayOpened):
		return llm.Result{}, tool.Mistaken("This task is private, and colleagues can see a watch. The requester can set one up in your profile.")
	}
	row, err := watch.Follow(ctx, env.Tx, env.Actor, env.Member, env.Entry, in)
	if err != nil {
		return llm.Result{}, err
	}
	when := "daily"
	if row.Rhythm == entwatch.RhythmWeekly {
		when = "on Mondays"
	}
	return tool.Say("The watch is set up, and checks %s at 08:00. It reports only what is new from now on. Say so, and that colleagues can see it in your profile.", when), nil
}
