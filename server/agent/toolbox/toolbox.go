// Package toolbox holds the tools of a member who works on a task. They act with the member's own
// rights. Whatever reaches beyond that task is only proposed here, and passes the gate.
package toolbox

import (
	"context"
	"embed"
	"slices"
	"strings"

	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/wire/llm"
	"tenure/server/work/recall"
	"tenure/server/work/task"
)

// Env is where a tool runs.
type Env struct {
	*task.Turn
	Tx    *db.Tx
	Index *recall.Index
	// Meanings has those of the searches in the reply at hand, where an embedding model gave them.
	Meanings   map[string]recall.Meaning
	Gate       effect.Gate
	SeesImages bool
	PageSize   int
}

// Tool is one of the task tools. Without a Scope, every member has it.
type Tool struct {
	tool.Tool[Env]
	Scope permit.Scope
}

// All lists the tools in the order in which a model is shown them. Their names and arguments are public.
var All = []Tool{
	{Tool: define("take_on", takeOn)},
	{Tool: define("read_attachment", readAttachment)},
	{Tool: define("calculate", calculate)},
	{define("write_file", writeFile), permit.Files},
	{Tool: define("ask", ask).Ending()},
	{Tool: define("report", report).Ending()},
	{Tool: define("find_operations", findOperations)},
	{Tool: tool.Outside("invoke_operation", describe("invoke_operation"), invokeOperation)},
	{tool.Outside("send_email", describe("send_email"), sendEmail), permit.Mail},
	{define(searchKnowledgeTool, searchKnowledge), permit.Knowledge},
	{define("read_knowledge", readKnowledge), permit.Knowledge},
	{define("draft_article", draftArticle), permit.Knowledge},
	{define("note", writeNote), permit.Notes},
	{define("search", search), permit.Search},
	{Tool: define("read_task", readTask)},
	{Tool: define("read_more", readMore)},
	{Tool: define("own_inbox", ownInbox)},
	{define("find_colleagues", findColleagues), permit.Colleagues},
	{define("hand_over", handOver).Ending(), permit.Colleagues},
}

// OpenTo lists the tools within a member's scopes.
func OpenTo(terms permit.Terms) []Tool {
	return slices.DeleteFunc(slices.Clone(All), func(t Tool) bool { return !terms.Opens(t.Scope) })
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

func define[Args any](name string, run func(context.Context, Env, Args) (llm.Result, error)) tool.Tool[Env] {
	return tool.New(name, describe(name), run)
}

func describe(name string) string {
	description, err := descriptions.ReadFile("descriptions/" + name + ".md")
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(string(description))
}
