// Package trackrecord gives a member freedoms as its work earns them, and takes them away again. It reads
// only what people decided and when, never a text, so nothing that a model writes can change a permission.
package trackrecord

import (
	"math"

	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
)

// Whole is a share of 100%, which is counted in millionths.
const Whole = 1_000_000

const confidence = 0.95

// Standing is how a member stands in one area.
type Standing struct {
	verdict.Area
	Permission permit.Permission
	// OffTarget is set where the member's job profile aims at other types of effect.
	OffTarget bool
	// Streak is the approving decisions in a row. Blemished says that one of the latest was an objection.
	Streak    int
	Blemished bool
	// Cases is how many things done on its own were objected to lately, since it got that freedom.
	Cases int

	// after is the id that the streak's verdicts and work come after.
	after string
}

// CanRise reports whether there is a freedom to earn in the area.
func (s Standing) CanRise() bool {
	return s.Effect != permit.Internal && s.Permission == permit.WithApproval && !s.OffTarget
}

// IsFree reports whether the member acts on its own in an area where that has to be earned or given.
func (s Standing) IsFree() bool {
	return s.Effect != permit.Internal && s.Permission == permit.OnItsOwn
}

// Earns reports whether the record is good for a promotion.
func (s Standing) Earns(settings setting.Settings) bool {
	return s.CanRise() && s.Streak >= settings.PromotionStreak && !s.Blemished
}

// Forfeits reports whether objections take the freedom away.
func (s Standing) Forfeits(settings setting.Settings) bool {
	return s.IsFree() && s.Cases >= settings.DemotionCases
}

// Share is how much of what the member does on its own is drawn for a spot check. It halves whenever the
// streak doubles past the one for a promotion. Rounding up keeps a third at every third action.
func (s Standing) Share(settings setting.Settings) int {
	streak := max(s.Streak, settings.PromotionStreak)
	share := (settings.SpotCheckPercent*(Whole/100)*settings.PromotionStreak + streak - 1) / streak
	return max(share, settings.SpotCheckMinPercent*(Whole/100))
}

// NeedsPerson reports whether a type of effect is never unlocked automatically.
func NeedsPerson(effect permit.Type) bool {
	return effect == permit.Money || effect == permit.PermanentDeletion || effect == permit.AccessChange
}

// ErrorRate is the highest rate of errors that this many clean results leave possible at 95% confidence.
func ErrorRate(clean int) float64 { return 1 - math.Pow(1-confidence, 1/float64(clean)) }
