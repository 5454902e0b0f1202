package view

import (
	"tenure/server/admin/exam"
	"tenure/server/admin/hiring"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
	"tenure/server/work/integration"
)

// JobProfile is a built-in profile as one brand has it, in one language.
type JobProfile struct {
	jobprofile.Texts
	jobprofile.Handbook
	Profile *jobprofile.Profile
	BrandID string

	Key, SuggestedName, RoleKey string
	Area                        jobprofile.Area
	Module                      *integration.Module
	Also                        []integration.Module
	Targets, Never              []permit.Type
	Closed                      []permit.Scope
	ChapterCount, CaseCount     int
}

// ShowProfile spells a profile as the API does.
func ShowProfile(p *jobprofile.Profile, brandID string, texts jobprofile.Texts) *JobProfile {
	return &JobProfile{
		Texts: texts, Handbook: p.Handbook, Profile: p, BrandID: brandID, Key: p.Key, SuggestedName: p.Name, RoleKey: p.Role, Area: p.Area,
		Module: (*integration.Module)(input.OrNull(p.Module)), Also: spelt[integration.Module](p.Also),
		Targets: spelt[permit.Type](p.Targets), Never: spelt[permit.Type](p.Never), Closed: spelt[permit.Scope](p.Closed),
		ChapterCount: len(p.Handbook.Chapters), CaseCount: len(p.Handbook.Cases),
	}
}

func spelt[Enum ~string](values []string) []Enum {
	return db.Map(values, func(value string) Enum { return Enum(value) })
}

// WorkspaceProposal is what a profile asks of a brand's connections.
type WorkspaceProposal struct{ Operations, Forbidden []*ProposedOperation }

// ProposedOperation is an operation that a profile names by its kind.
type ProposedOperation struct {
	Entry, Title, Connection string
	Effect                   *permit.Type
	Classified               bool
}

// Position is a position as one brand would fill it.
type Position struct {
	Name, JobTitle, JobDescription, Tone           *string
	Responsibilities, Skills, BlockKeys, Workspace []string
	Of                                             hiring.Position
	BrandID                                        string
}

// MemberDraft is a suggestion from a description.
type MemberDraft struct {
	Position     *Position
	NotTakenOver []*Omission
	WithoutAI    *string
}

// Omission is something that was left out.
type Omission struct {
	Subject string
	Reason  hiring.OmissionReason
}

// Template is a brand's own template.
type Template struct {
	*hiring.Template
	Shown       *Position
	Instruction *string
	Bans        []string
}

// ImportItem is one thing in a team file.
type ImportItem struct {
	Kind           hiring.ItemKind
	Name           string
	Problem, Text  *string
	Position       *Position
	Settings, Bans []string
	NotTakenOver   []*Omission
}

// HiringTest is an exam on a handbook.
type HiringTest struct{ *exam.Result }

// HiringTestCase is one of its cases.
type HiringTestCase struct{ *exam.Case }

// Rehearsal is an exam on past decisions.
type Rehearsal struct{ *exam.Result }

// RehearsalCase is one of its cases.
type RehearsalCase struct{ *exam.Case }
