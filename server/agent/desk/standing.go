package desk

import (
	"context"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/server/agent/prompt"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/guard/instruction"
	"tenure/server/work/task"
)

var languageNames = map[lang.Language]string{lang.English: "English", lang.German: "German"}

// SystemPrompt is what a member, which comes with its account and brand, is told before every task.
func SystemPrompt(ctx context.Context, conn db.Conn, member *ent.Member) (string, error) {
	return systemPrompt(ctx, conn, member, entry.SubjectKindTask)
}

func systemPrompt(ctx context.Context, conn db.Conn, member *ent.Member, kind entry.SubjectKind) (string, error) {
	supervisor, err := conn.Account.Get(ctx, member.SupervisorID)
	if err != nil {
		return "", err
	}
	reports, err := conn.Member.Query().
		Where(entmember.BrandID(member.BrandID), entmember.SupervisorID(member.AccountID), entmember.StandingNEQ(entmember.StandingArchived)).
		QueryAccount().Order(account.ByID()).All(ctx)
	if err != nil {
		return "", err
	}
	instructions, err := instruction.For(ctx, conn, member)
	standing := prompt.Standing{
		Name: member.Edges.Account.Name, Company: member.Edges.Brand.Name, Supervisor: supervisor.Name, Work: string(kind),
		Reports:  db.Map(reports, func(report *ent.Account) string { return report.Name }),
		Language: languageNames[task.Worker{Member: member}.Language()], Responsibilities: member.Responsibilities, Skills: member.Skills,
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
	return prompt.System(standing), err
}
