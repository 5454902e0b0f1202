package integration

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/auth"
	"tenure/server/wire/httpop"
	"tenure/server/wire/operation"
	"tenure/server/work/integration/shield"
)

// Plan implements effect.Executor.
func (s Switchboard) Plan(ctx context.Context, conn db.Conn, by effect.Doer, tool string, arguments operation.Arguments) (*effect.Plan, error) {
	catalogue, err := CatalogueOf(ctx, conn, by.Task.BrandID)
	if err != nil {
		return nil, err
	}
	opened := catalogue.Opened(by.Member.Workspace)
	meant := slices.DeleteFunc(catalogue.Named(tool), func(row *ent.Operation) bool { return !slices.Contains(opened, row) })
	switch {
	case len(meant) == 0 && by.Mandate != nil:
		return nil, fault.Forbidden("The operation “%s” is not open to your agents, or does not exist.", input.Clip(input.OneLine(tool), 200))
	case len(meant) == 0:
		return nil, fault.Forbidden("The operation “%s” is outside this AI team member's workspace, or does not exist.", input.Clip(input.OneLine(tool), 200))
	case len(meant) > 1:
		return nil, fault.Invalid("operation", "Several operations have this name. Give it in full, such as “%s”.", ToolName(meant[0].Edges.Integration, meant[0]))
	}
	system := meant[0].Edges.Integration
	row, err := db.Found(conn.Operation.Get(ctx, meant[0].ID))
	if err != nil {
		return nil, err
	}
	policy, err := policyFor(ctx, conn, system, row, by.Task)
	if err != nil {
		return nil, err
	}
	if arguments, err = catalogue.check(row, arguments); err != nil {
		return nil, err
	}
	// A filter on a hidden field would reveal it. A write may name one, and an unclassified call may be either.
	if argument, blocked := policy.Blocks(arguments); blocked && (row.Class == "" || row.Class == string(permit.Read)) {
		return nil, fault.Forbidden("The argument “%s” concerns data that is hidden from AI team members.", argument)
	}

	leaving, err := catalogue.disclose(row, arguments, by)
	if err != nil {
		return nil, err
	}

	plan := &effect.Plan{
		Tool: ToolName(system, row), SystemID: system.ID, Title: system.Name + ": " + row.Title, Arguments: arguments, Fingerprint: fingerprint(system, row),
		Type: permit.Type(row.Class), Classified: row.Class != "",
		Send: func(ctx context.Context, sending *ent.Effect) operation.Result {
			return s.call(ctx, system, row, leaving, sending.ID, policy)
		},
	}
	if !plan.Classified {
		plan.Type = input.Or(Suggestion(row).Effect, permit.External)
	} else if err := measure(plan, row, by.Settings.Currency); err != nil {
		return nil, err
	}
	plan.Summary = summarise(plan)
	return plan, nil
}

// check validates arguments before anyone is asked about them.
func (c Catalogue) check(row *ent.Operation, arguments operation.Arguments) (operation.Arguments, error) {
	definition := Definition(row)
	arguments, err := operation.Check(definition, arguments)
	if err == nil && definition.Method != "" {
		var siblings []operation.Definition
		for _, other := range c.operations {
			if other.IntegrationID == row.IntegrationID && other.ID != row.ID {
				siblings = append(siblings, operation.Definition{Name: other.Name, Method: other.Method, Path: other.Path})
			}
		}
		err = httpop.Vet(definition, arguments, siblings)
	}
	if err != nil {
		return nil, misfit(err)
	}
	return arguments, nil
}

func misfit(err error) error {
	return fault.Invalid("arguments", "The arguments do not fit the operation: %s", input.Clip(input.OneLine(err.Error()), 1000))
}

// policyFor opens pay only while the person who allowed it in the task is still entitled to.
func policyFor(ctx context.Context, conn db.Conn, system *ent.Integration, row *ent.Operation, task *ent.Task) (shield.Policy, error) {
	policy := shield.Policy{OnlyConfirmed: providesHR(system), Fields: map[string]shield.Treatment{}}
	for path, treatment := range row.Treatments {
		policy.Fields[path] = shield.Treatment(treatment)
	}
	if task == nil || task.PayAllowerID == nil {
		return policy, nil
	}
	allower, err := auth.Actor(ctx, conn, *task.PayAllowerID)
	policy.PayOpen = err == nil && allower.Holds(task.BrandID, actor.PayView)
	return policy, err
}

// summarise names the amount and the recipients, and else the first few values.
func summarise(plan *effect.Plan) string {
	parts := slices.Clone(plan.Recipients[:min(len(plan.Recipients), 3)])
	if plan.Amount != nil {
		parts = slices.Insert(parts, 0, plan.Amount.Display(plan.Currency))
	}
	for _, field := range preview.Fields(plan.Arguments, false) {
		isID := strings.HasSuffix(strings.ToLower(field.Path), "id")
		if len(parts) < 3 && (isID || plan.Amount == nil && len(plan.Recipients) == 0) {
			parts = append(parts, field.Label+" "+input.Clip(input.OneLine(field.Value), 40))
		}
	}
	return input.Clip(preview.Show(input.OneLine(strings.Join(parts, ", ")), false), 240)
}
