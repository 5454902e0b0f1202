package toolbox

import (
	"context"

	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
	"tenure/server/work/web"
)

func webSearch(ctx context.Context, env Env, args struct {
	Query string `json:"query" jsonschema:"A few keywords, without personal data."`
}) (effectID string, err error) {
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.ByWeb, Tool: web.SearchTool, Arguments: operation.Arguments{"query": args.Query}})
}

func webRead(ctx context.Context, env Env, args struct {
	URL string `json:"url"`
}) (effectID string, err error) {
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.ByWeb, Tool: web.ReadTool, Arguments: operation.Arguments{"url": args.URL}})
}
