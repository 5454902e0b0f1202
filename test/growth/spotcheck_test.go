package growth_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestTheShareOfSpotChecksFallsToTwoPercentUntilAnObjection(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Vars{"promotionStreak": 1, "promotionWindow": 1})
	for name, streak := range map[string]int{"pack": 1, "label": 2, "fetch": 4} {
		o.define(name, Vars{"effect": "SHIPPING"})
		o.approved(streak, name)
	}
	o.approved(6, "ship")
	o.permit(o.lisa, onItsOwn("SHIPPING"))
	for name, share := range map[string]float64{"pack": 10, "label": 5, "fetch": 2.5, "ship": 2} {
		requireArea(t, o.lisa, "shop:"+name, Vars{"spotCheckPercent": share})
	}

	var shipments []Answer
	for range 49 {
		shipments = append(shipments, o.invoke("ship"))
	}
	o.give(o.lisa, nil, shipments...)
	require.Empty(t, o.waiting(o.Owner, "spotCheck"))
	o.alone("ship")
	checks := o.waiting(o.Owner, "spotCheck")
	require.Len(t, checks, 1, "the fiftieth is drawn")

	o.does(review, checks[0], Vars{"fine": false, "reason": "Wrong address."})
	requireArea(t, o.lisa, "shop:ship", Vars{"spotCheckPercent": 10})
}
