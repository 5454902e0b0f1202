package demo

import (
	"context"
	"net/http"
	"path"
	"time"

	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/org/event"
	"tenure/server/work/routine"
	"tenure/server/work/webhook"
)

const lowRating = `{"id": "review-311", "stars": 2, "order": "1039", "text": "The grind was too fine for my French press."}`

var onLowRating = chore{replies: [][]call{{
	do("report", "text", "Order 1039 got two stars, because the grind was too fine for a French press. I suggest that the shop asks how people brew."),
}}}

// hookUp has the shop tell Tom of a low rating, and a dashboard hear of each result from then on.
func (p past) hookUp(ctx context.Context) error {
	var onRating *routine.Saved
	err := p.act(ctx, 0, func(tx *db.Tx) error {
		_, err := p.Courier.Save(ctx, tx, p.owner, webhook.Input{
			BrandID: p.brandID, Name: "Dashboard in the roastery", URL: new(p.origin + dashboardPath), Events: []event.Kind{event.ResultReported},
		})
		if err != nil {
			return err
		}
		onRating, err = p.Routines.Save(ctx, tx, p.owner, routine.Input{
			BrandID: p.brandID, Name: "Low ratings in the shop", MemberID: new(p.members["Tom"]),
			Terms: routine.Terms{OnWebhook: &routine.WebhookTrigger{Proof: routine.SecretURL, EventIDField: new("id")}},
			Task: &routine.Assignment{
				Title: "Look into a low rating", Description: new("Say what went wrong, and what we could do better."),
				Type: enttask.TypeAnalysis, Priority: enttask.PriorityNormal, ReportTo: routine.ToOwner,
			},
		})
		return err
	})
	if err != nil {
		return err
	}
	p.script.replaying.Store(&onLowRating)
	_, err = p.Routines.Receive(ctx, p.Door.Throttle, routine.Request{
		RoutineID: onRating.Routine.ID, Token: path.Base(*onRating.SecretPath), Header: http.Header{"Content-Type": {"application/json"}}, Body: []byte(lowRating),
	})
	if err != nil {
		return err
	}
	if err := p.Worker.CatchUp(ctx); err != nil {
		return err
	}
	fired, err := routine.LastFirings(ctx, p.Door.DB.Read(), onRating.Routine.ID)
	if err != nil {
		return err
	}
	return p.settle(ctx, onLowRating, *fired[0].TaskID, 5*time.Minute)
}
