package toolbox

import (
	"context"
	"fmt"
	"strings"

	"tenure/server/agent/tool"
	"tenure/server/org/jobprofile"
	"tenure/server/wire/llm"
)

func hasHandbook(profile *jobprofile.Profile) bool   { return profile != nil }
func lacksHandbook(profile *jobprofile.Profile) bool { return profile == nil }
func leads(profile *jobprofile.Profile) bool         { return profile != nil && profile.Leads }

// listing holds for the profiles that name a tool as theirs.
func listing(name string) func(*jobprofile.Profile) bool {
	return func(profile *jobprofile.Profile) bool { return profile.Lists(name) }
}

// reportChecked is report for a member with a handbook. It sends back a report that leaves a point out.
func reportChecked(ctx context.Context, env Env, args struct {
	Text      string   `json:"text"                jsonschema:"The result itself, with its figures and anything that is still open."`
	Checklist []string `json:"checklist,omitempty" jsonschema:"The number of each point of your checklist that you have checked. All are needed."`
}) (llm.Result, error) {
	book := jobprofile.Of(env.Member).Handbook
	if open := book.Unticked(args.Checklist); len(open) > 0 {
		var points strings.Builder
		for _, number := range open {
			fmt.Fprintf(&points, "\n%d. %s", number, book.Checklist[number-1])
		}
		return llm.Result{}, tool.Mistaken("Not posted, since these points of your checklist are not ticked:%s\n\n"+
			"Check your result against each, and rework it where it falls short. Then call `report` again, with the numbers of all %d points as `checklist`. "+
			"A point that does not apply counts as checked.", points.String(), len(book.Checklist))
	}
	return post(ctx, env, args.Text, book.Checklist)
}

func lookUpExpertise(_ context.Context, env Env, args struct {
	Chapter string `json:"chapter" jsonschema:"A chapter's number."`
}) (llm.Result, error) {
	book := jobprofile.Of(env.Member).Handbook
	if chapter, found := book.Chapter(args.Chapter); found {
		return tool.Say("# %s\n\n%s\n\nAs of %s.", chapter.Title, chapter.Text, book.AsOf), nil
	}
	var contents strings.Builder
	for i, chapter := range book.Chapters {
		fmt.Fprintf(&contents, "\n%d. %s", i+1, chapter.Title)
	}
	return llm.Result{}, tool.Mistaken("Give the number of one of your handbook's chapters:%s", contents.String())
}
