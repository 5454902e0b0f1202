package graph

import (
	"context"
	"time"

	"tenure/ent"
	entroutine "tenure/ent/routine"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/throttle"
	"tenure/server/httpd"
	"tenure/server/org/schedule"
	"tenure/server/work/routine"
)

var manualRuns = throttle.Limit{Name: "run-routine", Count: 30, Period: time.Minute}

type routineLoaders struct {
	routine             loader[*ent.Routine]
	crewOfRoutine       loader[routine.Crew]
	lastFiringOfRoutine loader[*ent.Firing]
}

func newRoutineLoaders(database *db.DB) routineLoaders {
	return routineLoaders{
		routine:             byID(database, func(conn db.Conn) *ent.RoutineQuery { return conn.Routine.Query() }, func(row *ent.Routine) string { return row.ID }),
		lastFiringOfRoutine: one(database, func(row *ent.Firing) string { return row.RoutineID }, routine.LastFirings),
		crewOfRoutine: keyed(database, func(ctx context.Context, conn db.Conn, ids ...string) (map[string]routine.Crew, error) {
			rows, err := conn.Routine.Query().Where(entroutine.IDIn(ids...)).All(ctx)
			if err != nil {
				return nil, err
			}
			return routine.Crews(ctx, conn, rows...)
		}),
	}
}

func (query) Routines(ctx context.Context, brandID string) ([]*ent.Routine, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Routine, error) {
		return routine.List(ctx, conn, who, brandID)
	})
}

func (query) Routine(ctx context.Context, id string) (*ent.Routine, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Routine, error) { return routine.Get(ctx, conn, who, id) })
}

func (query) RoutineTemplates(ctx context.Context) ([]*view.RoutineTemplate, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) ([]*view.RoutineTemplate, error) {
		return db.Map(routine.Templates(), func(t *routine.Template) *view.RoutineTemplate {
			return &view.RoutineTemplate{TemplateTexts: t.Texts[who.Language], Key: t.Key, ProfileKey: t.ProfileKey}
		}), nil
	})
}

func (query) SchedulePreview(ctx context.Context, brandID string, draft schedule.Schedule, count *int) (*routine.Preview, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*routine.Preview, error) {
		return routine.PreviewSchedule(ctx, conn, who, brandID, draft, input.Or(count, 5))
	})
}

func (m mutation) SaveRoutine(ctx context.Context, in routine.Input) (*routine.Saved, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*routine.Saved, error) { return m.Routines.Save(ctx, tx, who, in) })
}

func (m mutation) AddRoutineFromTemplate(ctx context.Context, brandID, key string) (*ent.Routine, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Routine, error) {
		return m.Routines.AddFromTemplate(ctx, tx, who, brandID, key)
	})
}

func (mutation) SetRoutineEnabled(ctx context.Context, id string, enabled bool) (*ent.Routine, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Routine, error) {
		return routine.SetEnabled(ctx, tx, who, id, enabled)
	})
}

func (m mutation) RunRoutine(ctx context.Context, id string) (*ent.Firing, error) {
	return rationed(ctx, m.root, manualRuns, func(who *actor.Actor) (*ent.Firing, error) {
		return db.Write(ctx, m.DB, func(tx *db.Tx) (*ent.Firing, error) { return routine.RunNow(ctx, tx, who, id) })
	})
}

func (m mutation) RotateRoutineSecret(ctx context.Context, id string, secret *string, overlap *bool) (*routine.Saved, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*routine.Saved, error) {
		return m.Routines.RotateSecret(ctx, tx, who, id, secret, input.Or(overlap, false))
	})
}

func (mutation) RemoveRoutine(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return routine.Remove(ctx, tx, who, id) })
}

func (taskResolver) Routine(ctx context.Context, t *ent.Task) (*ent.Routine, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*ent.Routine, error) {
		if !who.Holds(t.BrandID, actor.TeamView) {
			return nil, nil
		}
		return load(ctx).routine.Maybe(ctx, t.RoutineID)
	})
}

type (
	routineResolver      struct{}
	savedRoutineResolver struct{}
	scheduleResolver     struct{}
	eventTriggerResolver struct{}
	firingResolver       struct{}
)

func (*root) Routine() generated.RoutineResolver           { return routineResolver{} }
func (*root) SavedRoutine() generated.SavedRoutineResolver { return savedRoutineResolver{} }
func (*root) Schedule() generated.ScheduleResolver         { return scheduleResolver{} }
func (*root) EventTrigger() generated.EventTriggerResolver { return eventTriggerResolver{} }
func (*root) Firing() generated.FiringResolver             { return firingResolver{} }

func (routineResolver) Owner(ctx context.Context, row *ent.Routine) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, row.OwnerID)
}

func (routineResolver) CanEdit(ctx context.Context, row *ent.Routine) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) { return routine.MayEdit(who, row) == nil, nil })
}

func (routineResolver) Member(ctx context.Context, row *ent.Routine) (*ent.Member, error) {
	return via(ctx, load(ctx).crewOfRoutine, row.ID, func(crew routine.Crew) *ent.Member { return crew.Member })
}

func (routineResolver) Obstacle(ctx context.Context, row *ent.Routine) (*string, error) {
	crew, err := load(ctx).crewOfRoutine.Load(ctx, row.ID)
	if crew.Obstacle == nil {
		return nil, err
	}
	return sayIfAny(ctx, &crew.Obstacle.Text), nil
}

func (routineResolver) Task(_ context.Context, row *ent.Routine) (*routine.Assignment, error) {
	return new(routine.AssignmentOf(row)), nil
}

func (routineResolver) Schedule(_ context.Context, row *ent.Routine) (*schedule.Schedule, error) {
	return routine.TermsOf(row).Schedule, nil
}

func (routineResolver) OnEvent(_ context.Context, row *ent.Routine) (*routine.EventTrigger, error) {
	return routine.TermsOf(row).OnEvent, nil
}

func (routineResolver) OnWebhook(_ context.Context, row *ent.Routine) (*routine.WebhookTrigger, error) {
	return routine.TermsOf(row).OnWebhook, nil
}

func (routineResolver) URL(ctx context.Context, row *ent.Routine) (*string, error) {
	if trigger := routine.TermsOf(row).OnWebhook; trigger == nil || trigger.Proof == routine.SecretURL {
		return nil, nil
	}
	return new(httpd.CallerOf(ctx).Origin + routine.Path(row.ID)), nil
}

func (routineResolver) NextRunAt(_ context.Context, row *ent.Routine) (*time.Time, error) {
	return row.DueAt, nil
}

func (routineResolver) Trouble(ctx context.Context, row *ent.Routine) (*view.Trouble, error) {
	return trouble(say(ctx, phrase.Stored(row.Trouble)), row.TroubleSince), nil
}

func (routineResolver) LastFiring(ctx context.Context, row *ent.Routine) (*ent.Firing, error) {
	return load(ctx).lastFiringOfRoutine.Load(ctx, row.ID)
}

func (routineResolver) Firings(ctx context.Context, row *ent.Routine, first *int, after *string) (*view.FiringConnection, error) {
	list, err := routine.History(ctx, scopeOf(ctx).db.Read(), row.ID, db.Page{First: first, After: after})
	return &view.FiringConnection{List: list}, err
}

func (savedRoutineResolver) SecretURL(ctx context.Context, saved *routine.Saved) (*string, error) {
	if saved.SecretPath == nil {
		return nil, nil
	}
	return new(httpd.CallerOf(ctx).Origin + *saved.SecretPath), nil
}

func (scheduleResolver) Text(ctx context.Context, plan *schedule.Schedule) (string, error) {
	return say(ctx, plan.Words()), nil
}

func (eventTriggerResolver) Assignee(ctx context.Context, trigger *routine.EventTrigger) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, trigger.AssigneeID)
}

func (firingResolver) Cause(_ context.Context, row *ent.Firing) (routine.Cause, error) {
	return routine.Cause(row.Cause), nil
}

func (firingResolver) State(_ context.Context, row *ent.Firing) (routine.State, error) {
	return routine.State(row.State), nil
}

func (firingResolver) Reason(ctx context.Context, row *ent.Firing) (*string, error) {
	return input.OrNull(say(ctx, phrase.Stored(row.Problem))), nil
}

func (firingResolver) Task(ctx context.Context, row *ent.Firing) (*ent.Task, error) {
	return visibleTask(ctx, row.TaskID)
}

func (firingResolver) Person(ctx context.Context, row *ent.Firing) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, row.PersonID)
}
