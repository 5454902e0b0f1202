package desk

import (
	"context"
	"database/sql"
	"slices"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/agent/prompt"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/guard/instruction"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
	"tenure/server/wire/llm"
	"tenure/server/work/task"
)

// SystemPrompt is what a member, which comes with its account and brand, is told before every task.
func SystemPrompt(ctx context.Context, conn db.Conn, member *ent.Member) (string, error) {
	return systemPrompt(ctx, conn, member, entry.SubjectKindTask)
}

func systemPrompt(ctx context.Context, conn db.Conn, member *ent.Member, kind entry.SubjectKind) (string, error) {
	standing, err := standingOf(ctx, conn, member, kind)
	return prompt.System(standing), err
}

// Outfit is what a member, which comes with its account and brand, would now begin a task with.
func Outfit(ctx context.Context, conn db.Conn, member *ent.Member, on *ent.Task) (prompt.Standing, []llm.Tool, error) {
	terms, err := permit.Load(ctx, conn, member.ID)
	if err != nil {
		return prompt.Standing{}, nil, err
	}
	standing, err := standingOf(ctx, conn, member, entry.SubjectKindTask)
	tools := toolbox.ForTasks
	if task.IsTicket(on) {
		tools = toolbox.ForTickets
	}
	return standing, tools.OpenTo(task.Worker{Member: member, Terms: terms}).Described(), err
}

// lineQuery names a member's supervisor, and the members who report to it.
const lineQuery = `
SELECT name, ARRAY(
	SELECT a.name FROM members m JOIN accounts a ON a.id = m.account_id
	WHERE m.brand_id = $2 AND m.supervisor_id = $3 AND m.standing <> 'ARCHIVED' ORDER BY a.id)
FROM accounts WHERE id = $1`

func standingOf(ctx context.Context, conn db.Conn, member *ent.Member, kind entry.SubjectKind) (standing prompt.Standing, err error) {
	var supervisor string
	var reports pq.StringArray
	err = conn.Each(ctx, lineQuery, []any{member.SupervisorID, member.BrandID, member.AccountID}, func(rows *sql.Rows) error { return rows.Scan(&supervisor, &reports) })
	if err != nil {
		return standing, err
	}
	instructions, err := instruction.For(ctx, conn, member)
	if err != nil {
		return standing, err
	}
	standing = prompt.Standing{
		Name: member.Edges.Account.Name, Company: member.Edges.Brand.Name, Supervisor: supervisor, Reports: reports, Work: string(kind),
		Language: prompt.LanguageName(task.Worker{Member: member}.Language()), Responsibilities: member.Responsibilities, Skills: member.Skills,
		JobTitle: input.Or(member.JobTitle, ""), JobDescription: input.Or(member.JobDescription, ""), Tone: input.Or(member.Tone, ""),
	}
	for _, row := range instructions {
		if row.Text+row.Vision+row.Personality != "" {
			standing.Guidance = append(standing.Guidance, prompt.Guidance{
				Layer: string(row.Layer), Title: row.Title, Text: row.Text, Vision: row.Vision, Personality: row.Personality,
			})
		}
		standing.HardNos = append(standing.HardNos, row.HardNos...)
	}
	err = addExpertise(ctx, conn, member, &standing)
	return standing, err
}

func addExpertise(ctx context.Context, conn db.Conn, member *ent.Member, standing *prompt.Standing) error {
	profiles := jobprofile.FurtherBlocks(member)
	if own := jobprofile.Of(member); own != nil {
		standing.Handbook, profiles = &own.Handbook, slices.Insert(profiles, 0, own)
	}
	if len(profiles) == 0 {
		return nil
	}
	adjustments, err := jobprofile.Adjustments(ctx, conn, member.BrandID)
	standing.Blocks = db.Map(profiles, func(profile *jobprofile.Profile) prompt.Block {
		return prompt.Block{Title: profile.Texts[lang.English].Title, Core: profile.Handbook.Core, Adjustment: adjustments[profile.Key]}
	})
	return err
}
