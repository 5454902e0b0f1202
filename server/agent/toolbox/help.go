package toolbox

import (
	"context"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"tenure/docs"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/wire/llm"
)

var helpHeading = regexp.MustCompile(`(?m)^## (.+)$`)

func lookUpHelp(_ context.Context, _ Env, args struct {
	Topic string `json:"topic,omitempty" jsonschema:"A topic from the contents, which you get by leaving this out."`
}) (llm.Result, error) {
	// The manual's own links read like "tasks.md#tools".
	topic, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(args.Topic)), "#")
	if page, err := docs.Pages.ReadFile(strings.TrimSuffix(path.Base(topic), ".md") + ".md"); err == nil {
		return tool.Say("%s", page), nil
	}
	contents, err := helpContents()
	return tool.Say("The manual has these topics. Call `look_up_help` again with one of them.\n%s", contents), err
}

// helpContents has a line for each page: its topic, its title and its sections.
func helpContents() (string, error) {
	names, err := fs.Glob(docs.Pages, "*.md")
	var contents strings.Builder
	for _, name := range names {
		page, err := docs.Pages.ReadFile(name)
		if err != nil {
			return "", err
		}
		title, body, _ := strings.Cut(strings.TrimPrefix(string(page), "# "), "\n")
		sections := db.Map(helpHeading.FindAllStringSubmatch(body, -1), func(heading []string) string { return heading[1] })
		contents.WriteString("\n- " + strings.TrimSuffix(name, ".md") + ": " + strings.Join(append([]string{title}, sections...), "; "))
	}
	return contents.String(), err
}
