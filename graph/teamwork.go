package graph

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/throttle"
	"tenure/server/work/chain"
	"tenure/server/work/chat"
	"tenure/server/work/foresight"
	"tenure/server/work/task"
)

var draftsTried = throttle.Limit{Name: "reach", Count: 240, Period: time.Minute}

func (q query) CommentReach(ctx context.Context, taskID, draft string) (*foresight.Reach, error) {
	on, err := q.Task(ctx, taskID)
	if err != nil {
		return nil, err
	}
	who, err := throttled(ctx, q.root, draftsTried)
	if err != nil {
		return nil, err
	}
	return foresight.Of(ctx, q.DB, who, on.BrandID, draft, func(tx *db.Tx, body string) error {
		_, err := task.AddComment(ctx, tx, who, taskID, body, nil)
		return err
	})
}

func (q query) MessageReach(ctx context.Context, channelID string, threadID *string, draft string) (*foresight.Reach, error) {
	in, err := q.Channel(ctx, channelID)
	if err != nil {
		return nil, err
	}
	who, err := throttled(ctx, q.root, draftsTried)
	if err != nil {
		return nil, err
	}
	return foresight.Of(ctx, q.DB, who, in.BrandID, draft, func(tx *db.Tx, body string) error {
		_, err := chat.Send(ctx, tx, who, chat.Input{ChannelID: channelID, ThreadID: threadID, Body: body})
		return err
	})
}

type reachResolver struct{}

func (*root) Reach() generated.ReachResolver { return reachResolver{} }

func (reachResolver) Wakes(ctx context.Context, reach *foresight.Reach) ([]*ent.Account, error) {
	return load(ctx).account.LoadAll(ctx, reach.WakeIDs)
}

func (reachResolver) Notifies(ctx context.Context, reach *foresight.Reach) ([]*ent.Account, error) {
	return load(ctx).account.LoadAll(ctx, reach.NotifyIDs)
}

func (reachResolver) Refusal(ctx context.Context, reach *foresight.Reach) (*string, error) {
	return sayIfAny(ctx, reach.Refusal), nil
}

// tasksOfChain is those of a chain's tasks that the caller may see and that match.
func tasksOfChain(ctx context.Context, chainID string, matches func(*ent.Task) bool) ([]*ent.Task, error) {
	return via(ctx, load(ctx).tasksOfChain, chainID, func(all []*ent.Task) []*ent.Task {
		return slices.DeleteFunc(slices.Clone(all), func(row *ent.Task) bool { return !matches(row) })
	})
}

func (taskResolver) Requester(ctx context.Context, t *ent.Task) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, t.RequesterID)
}

func (taskResolver) Parent(ctx context.Context, t *ent.Task) (*ent.Task, error) {
	return visibleTask(ctx, t.ParentID)
}

func (taskResolver) Subtasks(ctx context.Context, t *ent.Task) ([]*ent.Task, error) {
	return tasksOfChain(ctx, t.ChainID, func(row *ent.Task) bool { return input.Or(row.ParentID, "") == t.ID })
}

func (r taskResolver) BlockedBy(ctx context.Context, t *ent.Task) (blocking []*ent.Task, err error) {
	visible, err := r.Subtasks(ctx, t)
	if len(visible) == 0 {
		return nil, err
	}
	parts, err := task.Parts(ctx, scopeOf(ctx).db.Read(), t)
	return slices.DeleteFunc(visible, func(row *ent.Task) bool {
		return !slices.ContainsFunc(parts, func(part task.Part) bool { return part.ID == row.ID && part.Blocks() })
	}), err
}

func (taskResolver) CanChangePrivacy(ctx context.Context, t *ent.Task) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) {
		return task.PrivacyRefusal(who, t) == nil && !t.PayOpened, nil
	})
}

func (taskResolver) CanReleaseBrake(ctx context.Context, t *ent.Task) (bool, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (bool, error) {
		if !who.Holds(t.BrandID, actor.TasksEdit) {
			return false, nil
		}
		return task.MayReleaseBrake(ctx, conn, who, t)
	})
}

func (taskResolver) Cost(ctx context.Context, t *ent.Task) (money.Amount, error) {
	return load(ctx).costOfTask.Load(ctx, t.ID)
}

func (taskResolver) Chain(ctx context.Context, t *ent.Task) (*view.Chain, error) {
	settings, err := loadSettings(ctx)
	if err != nil {
		return nil, err
	}
	cost, err := chain.CostOf(ctx, scopeOf(ctx).db.Read(), t.ChainID)
	return &view.Chain{ID: t.ChainID, Cost: cost.Spent, BrakeAt: cost.BrakeAt(settings)}, err
}

type chainResolver struct{}

func (*root) Chain() generated.ChainResolver { return chainResolver{} }

func (chainResolver) Tasks(ctx context.Context, whole *view.Chain) ([]*ent.Task, error) {
	return load(ctx).tasksOfChain.Load(ctx, whole.ID)
}

func (chainResolver) Braked(ctx context.Context, whole *view.Chain) (bool, error) {
	return chain.Braked(scopeOf(ctx).db.Read(), whole.ID).Exist(ctx)
}

func (taskCardResolver) Consultations(ctx context.Context, work *ent.Entry) ([]*view.Consultation, error) {
	shown, err := seesSteps(ctx, work)
	if err != nil {
		return nil, err
	}
	runs, err := task.Consultations(scopeOf(ctx).db.Read(), work).Limit(db.MaxPageSize).All(ctx)
	return db.Map(runs, func(run *ent.Entry) *view.Consultation {
		if !shown {
			return &view.Consultation{Run: run}
		}
		return &view.Consultation{Question: run.Question, Answer: input.OrNull(run.Answer), Run: run}
	}), err
}

type consultationResolver struct{}

func (*root) Consultation() generated.ConsultationResolver { return consultationResolver{} }

func (consultationResolver) Colleague(ctx context.Context, asked *view.Consultation) (*ent.Account, error) {
	peer, err := load(ctx).member.Load(ctx, *asked.Run.PeerID)
	if err != nil {
		return nil, err
	}
	return load(ctx).account.Load(ctx, peer.AccountID)
}
