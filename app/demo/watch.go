package demo

import (
	"context"
	"time"

	entwatch "tenure/ent/watch"
	"tenure/server/base/db"
	"tenure/server/work/watch"
)

// followStock has Tom watch the shop's stock, which then runs low. A threshold needs no model.
func (p past) followStock(ctx context.Context) error {
	err := p.act(ctx, 0, func(tx *db.Tx) error {
		_, err := watch.Save(ctx, tx, p.owner, p.Gate, watch.Input{
			MemberID: p.members["Tom"], Name: new("Sidama running low"), SourceType: entwatch.SourceTypeOperation, Source: "shop:getStock",
			Threshold: &watch.Threshold{Field: "bags.sidama", Value: 20}, Rhythm: entwatch.RhythmHourly, TimeOfDay: "08:00", Target: entwatch.TargetSupervisor,
		})
		return err
	})
	if err != nil {
		return err
	}
	p.shop.sell("sidama", 22)
	p.Clock.pass(time.Hour)
	return p.act(ctx, 0, func(tx *db.Tx) error { return watch.Sweep(ctx, tx) })
}
