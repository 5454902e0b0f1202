package toolbox

import (
	"cmp"
	"context"

	"tenure/server/agent/tool"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
	"tenure/server/work/ticket"
	"tenure/server/work/web"
)

func webSearch(ctx context.Context, env Env, args struct {
	Query string `json:"query" jsonschema:"A few keywords, without personal data."`
}) (effectID string, err error) {
	return goOnline(ctx, env, web.SearchTool, operation.Arguments{"query": args.Query})
}

func webRead(ctx context.Context, env Env, args struct {
	URL string `json:"url"`
}) (effectID string, err error) {
	return goOnline(ctx, env, web.ReadTool, operation.Arguments{"url": args.URL})
}

// goOnline keeps pay and customers' records in the house, since a query passes no approval.
func goOnline(ctx context.Context, env Env, name string, arguments operation.Arguments) (effectID string, err error) {
	if env.Task.PayOpened {
		return "", tool.Mistaken("This task may hold people's pay, so it cannot use the web. Ask for what you need.")
	}
	if holds, err := ticket.HoldsOthersRecords(ctx, env.Tx.Conn, env.Task); holds || err != nil {
		return "", cmp.Or(err, tool.Mistaken("You have read a record here that may not be the sender's, so this task cannot use the web any more."))
	}
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.ByWeb, Tool: name, Arguments: arguments})
}
