package effect

import (
	"context"
	"maps"
	"slices"

	"tenure/server/base/db"
	"tenure/server/guard/instruction"
	"tenure/server/guard/permit"
	"tenure/server/org/file"
	"tenure/server/wire/operation"
)

// plan is the only way to a Plan, so a ban holds when a step is proposed, approved, edited and sent.
func (g Gate) plan(ctx context.Context, conn db.Conn, by Doer, executor, tool string, arguments operation.Arguments) (*Plan, error) {
	plan, err := g.planCall(ctx, conn, by, executor, tool, arguments)
	if err == nil && leavesConfidence(by.Task, executor, plan) {
		plan.Asks = append(plan.Asks, permit.Confided)
	}
	if err != nil || plan.Type == permit.Read {
		return plan, err
	}
	if plan.Type != permit.Internal {
		cautions, err := g.Cautions(ctx, conn, by.Task, executor, plan)
		if plan.Asks = append(plan.Asks, cautions...); err != nil {
			return nil, err
		}
	}
	instructions, err := instruction.For(ctx, conn, by.Member)
	if err != nil || len(instructions) == 0 {
		return plan, err
	}
	bans, texts := instruction.BansOf(instructions), textsOf(Arguments(encode(plan.Arguments)))
	addressed := plan.Recipients
	if len(addressed) == 0 && plan.Type != permit.Internal { // Nobody has said which argument names the recipients.
		addressed = texts
	}
	if err := bans.CheckRecipients(addressed...); err != nil || len(bans.Phrases) == 0 {
		return plan, err
	}
	for _, attached := range plan.Files {
		content, err := file.Readable(ctx, conn, attached.ID)
		if err != nil {
			return nil, err
		}
		texts = append(texts, content.Text)
	}
	return plan, bans.CheckTexts(texts...)
}

func textsOf(value any) (texts []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		return slices.Concat(db.Map(value, textsOf)...)
	case map[string]any:
		return textsOf(slices.Collect(maps.Values(value)))
	}
	return nil
}
