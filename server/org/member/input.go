package member

import (
	"context"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/money"
	"tenure/server/org/brand"
	"tenure/server/org/file"
)

// Input is a member's settings. What is left out stays as it is, or as the brand's default.
type Input struct {
	Name             *string
	JobTitle         input.Change[*string]
	JobDescription   input.Change[*string]
	RoleID           *string
	TeamID           input.Change[*string]
	SupervisorID     *string
	MonthlyBudget    *money.Amount
	DailyBudget      input.Change[*money.Amount]
	Tone             input.Change[*string]
	Language         input.Change[*lang.Language]
	Workspace        input.Change[[]string]
	Responsibilities input.Change[[]string]
	Skills           input.Change[[]string]
	BlockKeys        input.Change[[]string]
	WorkingHours     input.Change[*brand.HoursInput]
	ParallelTasks    *int
	ModelID          input.Change[*string]
	AllowedPeopleIDs input.Change[[]string]
	PictureID        input.Change[*string]

	portrait []byte
}

// PreparePicture does the slow part of a new picture. Call it before the transaction that saves the input.
func (in *Input) PreparePicture(ctx context.Context, conn db.Conn, who *actor.Actor) (err error) {
	if id := in.PictureID.Value(); id != nil {
		in.portrait, err = file.PreparePortrait(ctx, conn, who, *id)
	}
	return err
}

// HireInput is a new member.
type HireInput struct {
	Input
	BrandID    string
	ProfileKey *string
	Draft      *bool
}
