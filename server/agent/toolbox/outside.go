package toolbox

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/wire/llm"
	"tenure/server/wire/operation"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
)

const operationsFound = 6

func sendEmail(ctx context.Context, env Env, args struct {
	To          []string `json:"to"`
	Cc          []string `json:"cc,omitempty"`
	Subject     string   `json:"subject"`
	Body        string   `json:"body" jsonschema:"Plain text."`
	Attachments []string `json:"attachments,omitempty" jsonschema:"Names of the task's files."`
	Rationale   string   `json:"rationale,omitempty"`
}) (effectID string, err error) {
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.ByMail, Tool: mail.Tool, Rationale: args.Rationale, Arguments: operation.Arguments{
		"to": args.To, "cc": args.Cc, "subject": args.Subject, "body": args.Body, "attachments": args.Attachments,
	}})
}

func invokeOperation(ctx context.Context, env Env, args struct {
	Operation string         `json:"operation" jsonschema:"A name from find_operations."`
	Arguments map[string]any `json:"arguments,omitempty"`
	Rationale string         `json:"rationale,omitempty"`
}) (effectID string, err error) {
	if env.Peer != nil {
		shared, err := env.sharedReads(ctx)
		if !slices.Contains(shared, args.Operation) {
			return "", cmp.Or(err, tool.Mistaken("For a quick question you can only read, and only what `find_operations` lists. Give its name in full."))
		}
	}
	proposal := effect.Proposal{Executor: effect.ByOperation, Tool: args.Operation, Arguments: args.Arguments, Rationale: args.Rationale}
	if env.Chat != nil {
		return env.act(ctx, proposal)
	}
	return env.Turn.Propose(ctx, env.Gate, proposal)
}

// findOperations marks what it finds as outside content, since a vendor or an MCP server wrote it.
func findOperations(ctx context.Context, env Env, args struct {
	Query string `json:"query,omitempty" jsonschema:"A few words, such as: refund order"`
}) (llm.Result, error) {
	var only []string
	if env.Peer != nil {
		shared, err := env.sharedReads(ctx)
		if err != nil {
			return llm.Result{}, err
		}
		only = append([]string{}, shared...)
	}
	found, open, err := integration.Find(ctx, env.Tx.Conn, env.Member, only, args.Query, operationsFound)
	if err != nil || open == 0 {
		return tool.Say("Your workspace has no operations. Do the task without them, or call `ask`."), err
	}
	sections := []string{fmt.Sprintf("The best %d of your %d operations:", len(found), open)}
	for rank, row := range found {
		room := max(env.PageSize/(2<<min(rank, 2)), 400) // The best match gets the most.
		kind := "changes something"
		if row.Class == string(permit.Read) {
			kind = "only reads"
		}
		description, _ := prompt.Shorten(row.Description, room/4)
		sections = append(sections, strings.Join(strings.FieldsFunc(fmt.Sprintf("## %s\n%s (%s)\n%s\nArguments:\n%s",
			integration.ToolName(row.Edges.Integration, row), row.Title, kind, description, operation.Outline(integration.Definition(row), min(room, 6000))),
			func(r rune) bool { return r == '\n' }), "\n"))
	}
	return llm.Result{Text: prompt.Outside(strings.Join(sections, "\n\n"))}, env.SeeOutsideContent(ctx)
}

// sharedReads lists the tools that both the asker and its colleague may read with.
func (env Env) sharedReads(ctx context.Context) ([]string, error) {
	tools, err := integration.SharedReads(ctx, env.Tx.Conn, env.Member, env.Peer.Member)
	return slices.DeleteFunc(tools, func(name string) bool { return env.Peer.Terms.Rule(permit.Case{Type: permit.Read, Tool: name}).Refused }), err
}
