package view

import (
	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/work/routine"
)

// FiringConnection is a page of the list.
type FiringConnection struct{ db.List[*ent.Firing] }

// DispatchConnection is a page of the list.
type DispatchConnection struct{ db.List[*ent.Dispatch] }

// RoutineTemplate is what a routine can start from, in one language.
type RoutineTemplate struct {
	routine.TemplateTexts
	Key, ProfileKey string
}
