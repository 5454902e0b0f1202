package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/privacy"
	"tenure/server/admin/privacy/retention"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
)

func (query) PrivacyRequest(ctx context.Context, id string) (*ent.PrivacyRequest, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.PrivacyRequest, error) {
		return privacy.Erasure(ctx, conn, who, id)
	})
}

func (query) Erasures(ctx context.Context) ([]*ent.PrivacyRequest, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.PrivacyRequest, error) {
		return privacy.Erasures(ctx, conn, who)
	})
}

func (q query) PrivacySearch(ctx context.Context) (*privacy.Search, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*privacy.Search, error) {
		return q.Privacy.LastSearch(ctx, conn, who)
	})
}

func (m mutation) SearchPerson(ctx context.Context, email string, names, addresses []string) (*privacy.Search, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*privacy.Search, error) {
		return m.Privacy.Search(ctx, tx, who, privacy.Person{Email: email, Names: names, Addresses: addresses})
	})
}

func (m mutation) ErasePerson(ctx context.Context, email, confirmation string, names, addresses []string) (*ent.PrivacyRequest, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.PrivacyRequest, error) {
		return m.Privacy.Erase(ctx, tx, who, privacy.Person{Email: email, Names: names, Addresses: addresses}, confirmation)
	})
}

func (query) Retention(ctx context.Context) (*view.Retention, error) {
	return readAsOperator(ctx, func(conn db.Conn) (*view.Retention, error) {
		settings, err := setting.Load(ctx, conn)
		if err != nil {
			return nil, err
		}
		shown := &view.Retention{}
		if shown.Periods, err = retention.Periods(settings); err != nil {
			return nil, err
		}
		last, err := privacy.LastRun(ctx, conn)
		if last != nil {
			shown.LastRunAt, shown.Failing = last.FinishedAt, last.FinishedAt == nil && last.Failures > 0
			for _, count := range last.Counts {
				shown.LastRunCount += count
			}
		}
		return shown, err
	})
}

func (query) RetentionPreview(ctx context.Context, periods []*retention.Period) ([]*retention.Due, error) {
	return readAsOperator(ctx, func(conn db.Conn) ([]*retention.Due, error) { return retention.Preview(ctx, conn, periods) })
}

func (m mutation) SetRetention(ctx context.Context, periods []*retention.Period) (*view.Retention, error) {
	if _, err := write(ctx, func(tx *db.Tx, who *actor.Actor) ([]*retention.Period, error) {
		return retention.Set(ctx, tx, who, periods)
	}); err != nil {
		return nil, err
	}
	return query(m).Retention(ctx)
}

type privacyRequestResolver struct{}

func (*root) PrivacyRequest() generated.PrivacyRequestResolver { return privacyRequestResolver{} }

func (privacyRequestResolver) Requester(ctx context.Context, request *ent.PrivacyRequest) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, input.Or(request.RequesterID, ""))
}

func (privacyRequestResolver) Counts(_ context.Context, request *ent.PrivacyRequest) ([]*privacy.Count, error) {
	return privacy.Counts(request), nil
}

type privacySearchResolver struct{}

func (*root) PrivacySearch() generated.PrivacySearchResolver { return privacySearchResolver{} }

func (privacySearchResolver) Counts(_ context.Context, search *privacy.Search) ([]*privacy.Count, error) {
	return privacy.Counts(search.PrivacyRequest), nil
}

func (privacySearchResolver) Obstacle(ctx context.Context, search *privacy.Search) (*string, error) {
	if search.Obstacle == nil {
		return nil, nil
	}
	return sayIfAny(ctx, &search.Obstacle.Text), nil
}

func (privacySearchResolver) ArchiveURL(_ context.Context, search *privacy.Search) (*string, error) {
	if search.FinishedAt == nil {
		return nil, nil
	}
	return new("/archives/" + search.ID), nil
}
