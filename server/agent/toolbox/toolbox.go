// Package toolbox holds the tools of a member who works on a task. They act with the member's own
// rights, and change nothing but that task.
package toolbox

import (
	"context"
	"embed"
	"slices"
	"strings"

	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/wire/llm"
	"tenure/server/work/task"
)

// Env is where a tool runs.
type Env struct {
	*task.Turn
	Tx         *db.Tx
	SeesImages bool
	PageSize   int
}

// Tool is one of the task tools.
type Tool = tool.Tool[Env]

// All lists the tools in the order in which a model is shown them. Their names and arguments are public.
var All = []Tool{
	define("take_on", takeOn),
	define("read_attachment", readAttachment),
	define("calculate", calculate),
	define("write_file", writeFile),
	define("ask", ask).Ending(),
	define("report", report).Ending(),
	define("note", writeNote),
	define("search", search),
	define("read_task", readTask),
	define("read_more", readMore),
	define("own_inbox", ownInbox),
	define("find_colleagues", findColleagues),
	define("hand_over", handOver).Ending(),
}

// Find looks a tool up by its name.
func Find(name string) (Tool, bool) {
	if i := slices.IndexFunc(All, func(t Tool) bool { return t.Name == name }); i >= 0 {
		return All[i], true
	}
	return Tool{}, false
}

//go:embed descriptions/*.md
var descriptions embed.FS

func define[Args any](name string, run func(context.Context, Env, Args) (llm.Result, error)) Tool {
	description, err := descriptions.ReadFile("descriptions/" + name + ".md")
	if err != nil {
		panic(err)
	}
	return tool.New(name, strings.TrimSpace(string(description)), run)
}
