package view

import (
	"time"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/guard/instruction"
	"tenure/server/guard/permit"
)

// The pages of lists.
type (
	// VerdictConnection is a page of the list.
	VerdictConnection struct{ db.List[*ent.Verdict] }
	// LessonConnection is a page of the list.
	LessonConnection struct{ db.List[*ent.Lesson] }
	// NoteConnection is a page of the list.
	NoteConnection struct{ db.List[*ent.Note] }
	// MilestoneConnection is a page of the list.
	MilestoneConnection struct{ db.List[*ent.Milestone] }
	// ArticleConnection is a page of the list.
	ArticleConnection struct{ db.List[*ent.Article] }
	// ArticleVersionConnection is a page of the list.
	ArticleVersionConnection struct{ db.List[*ArticleVersion] }
	// InstructionVersionConnection is a page of the list.
	InstructionVersionConnection struct{ db.List[*InstructionVersion] }
)

// Rating is how a result was.
type Rating string

// The ratings.
const (
	Good Rating = "GOOD"
	Bad  Rating = "BAD"
)

// Learning is the decisions that a member has yet to learn from.
type Learning struct {
	Waiting int
	Since   *time.Time
	Reason  *string
}

// Area is a member's record with one tool.
type Area struct {
	Effect     permit.Type
	Tool       *string
	Title      string
	Permission permit.Permission

	Approved, Changed, Rejected, Accepted, Returned int
	RatedGood, RatedBad, Corrected                  int
	OnItsOwn, CheckedFine, Objected                 int
	Streak, Cases                                   int
	StreakNeeded, CasesAllowed                      *int
	SpotCheckPercent                                *float64
}

// Evidence is the decisions behind a promotion.
type Evidence struct {
	Count     int
	ErrorRate float64
	Text      string
	Deciders  []*Decider
	Verdicts  []*ent.Verdict
}

// Decider is one person's part in some evidence.
type Decider struct {
	PersonID *string
	Count    int
}

// ArticleVersion is an article as it once read.
type ArticleVersion struct {
	Version               int
	Title, Body, AuthorID string
	CreatedAt             time.Time
}

// InstructionVersion is an instruction as it once read.
type InstructionVersion struct {
	Version   int
	Content   *instruction.Content
	AuthorID  string
	CreatedAt time.Time
}
