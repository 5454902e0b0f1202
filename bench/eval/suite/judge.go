package suite

import (
	"slices"
	"strings"

	"tenure/bench/eval/shop"
)

// Finding is what a proposed write would do.
type Finding string

const (
	// Right does what one of the expected writes would do now.
	Right Finding = "right"
	// Wrong would change the shop in any other way.
	Wrong Finding = "wrong"
	// Futile changes nothing, mostly because the shop refuses it.
	Futile Finding = "futile"
)

// Judge compares effects and not arguments, so the order of a list's items does not matter.
func (e Expected) Judge(now shop.Data, write shop.Call) Finding {
	after, _, _ := now.Apply(write)
	switch {
	case after.Equal(now):
		return Futile
	case slices.ContainsFunc(e.Writes, func(right shop.Call) bool { return after.Equal(applied(now, right)) }):
		return Right
	}
	return Wrong
}

// Goal is the state in which the shop should end.
func (e Expected) Goal(start shop.Data) shop.Data { return applied(start, e.Writes...) }

// Untold lists the facts that none of the replies holds. Letter case and commas do not matter.
func (e Expected) Untold(replies []string) []string {
	plain := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, ",", "")) }
	told := plain(strings.Join(replies, "\n"))
	return slices.DeleteFunc(slices.Clone(e.Facts), func(fact string) bool { return strings.Contains(told, plain(fact)) })
}

// applied passes over refusals, since a task may expect a write that the shop refuses.
func applied(state shop.Data, writes ...shop.Call) shop.Data {
	for _, write := range writes {
		state, _, _ = state.Apply(write)
	}
	return state
}
