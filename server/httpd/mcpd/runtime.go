package mcpd

import (
	"context"
	"errors"
	"log/slog"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"tenure/server/agent/outside"
	"tenure/server/agent/tool"
	"tenure/server/base/fault"
	"tenure/server/wire/lease"
)

const (
	runtimeInstructions = "Call lease_next to take the AI team member's next piece of work. Do that work on a new connection, with the lease's key as the bearer token."
	leaseInstructions   = "These are your tools for one piece of work. Make one call at a time. Once a result says that the lease has ended, stop."

	hasNews  = "There is news on this work. Call `lease_news` now: nothing final runs until you have read it."
	hasEnded = "Your lease has ended, so stop now and make no further call. "
)

// Runtimes is the door for an outside runtime's key, and for the keys of its leases.
type Runtimes struct {
	Lender  outside.Lender
	Log     *slog.Logger
	Version string
}

// Admit implements Door.
func (r Runtimes) Admit(ctx context.Context, knock Knock) (*Guest, error) {
	caller, err := r.Lender.AdmitRuntime(ctx, knock.Bearer)
	if err != nil {
		return nil, err
	}
	if caller != nil {
		server := NewServer(r.Log, r.Version, runtimeInstructions)
		Add(server, r.Log, writing(lease.NextTool, "Lease the next work",
			"Takes the member's next piece of work, with its briefing and a key to its tools. Ask again if there is none."),
			func(asked context.Context, wish lease.Wish) (lease.Offer, error) {
				// In older revisions of MCP a call outlives its connection, and would lease work to nobody.
				asked, hangUp := context.WithCancel(asked)
				defer hangUp()
				defer context.AfterFunc(ctx, hangUp)()
				offer, err := caller.NextLease(asked, wish)
				if asked.Err() != nil {
					err = nil // Nobody is left to tell.
				}
				return offer, err
			})
		return &Guest{ID: caller.MemberID(), Server: server}, nil
	}
	holder, err := r.Lender.AdmitLease(ctx, knock.Bearer)
	if holder == nil || err != nil {
		return nil, err
	}
	return &Guest{ID: holder.MemberID(), Server: r.leaseServer(holder)}, nil
}

func (r Runtimes) leaseServer(holder *outside.Holder) *mcp.Server {
	server := NewServer(r.Log, r.Version, leaseInstructions)
	for _, own := range holder.Tools {
		server.AddTool(&mcp.Tool{Name: own.Name, Description: own.Description, InputSchema: own.Schema}, r.memberTool(holder))
	}
	Add(server, r.Log, writing(lease.NewsTool, "Read the news",
		"Gives the comments and changes that have arrived since the briefing. Call it when a result says that there is news."), holder.ReadNews)
	Add(server, r.Log, writing(lease.StepTool, "Show a step",
		"Shows people what you are doing without these tools, such as running a program. It counts as a step, and is not the result."), holder.TellStep)
	Add(server, r.Log, writing(lease.GiveUpTool, "Give up",
		"Ends the work without a result, and tells a person why."), holder.Surrender)
	Add(server, r.Log, writing(lease.RenewTool, "Renew the lease",
		"For the runtime, not its model. Keeps the lease, as every other call does too."), holder.KeepLease)
	Add(server, r.Log, writing(lease.CostTool, "Report the cost",
		"For the runtime, not its model. Reports the lease's total cost so far, also after the lease has ended."), holder.TellCost)
	Add(server, r.Log, writing(lease.ReturnTool, "Return the work",
		"For the runtime, not its model. Puts the work back in the queue when the runtime shuts down."), holder.ReturnWork)
	return server
}

// memberTool leaves the arguments to the tool itself, which forgives a model more than a schema would.
func (r Runtimes) memberTool(holder *outside.Holder) mcp.ToolHandler {
	return func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		id, isText := request.Params.Meta[lease.CallIDMeta].(string)
		if !isText && request.Params.Meta[lease.CallIDMeta] != nil {
			return failure(tool.Mistaken("Give %s as a text.", lease.CallIDMeta)), nil
		}
		result, standing, err := holder.CallTool(ctx, request.Params.Name, string(request.Params.Arguments), id)
		if _, mendable := errors.AsType[tool.Mistake](err); mendable {
			return failure(err), nil
		}
		if err != nil {
			return failure(fault.Shown(ctx, r.Log, err)), nil
		}
		// The standing is not structured content, which some clients would show their model instead of the text.
		answer := &mcp.CallToolResult{IsError: result.Failed, Meta: mcp.Meta{lease.StandingMeta: standing}, Content: []mcp.Content{&mcp.TextContent{Text: result.Text}}}
		if len(result.JPEG) > 0 {
			answer.Content = append(answer.Content, &mcp.ImageContent{Data: result.JPEG, MIMEType: "image/jpeg"})
		}
		switch {
		case standing.Ended:
			answer.Content = append(answer.Content, &mcp.TextContent{Text: hasEnded + standing.Reason})
		case standing.News:
			answer.Content = append(answer.Content, &mcp.TextContent{Text: hasNews})
		}
		return answer, nil
	}
}

func failure(err error) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: err.Error()}}}
}
