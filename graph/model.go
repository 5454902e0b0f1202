package graph

import (
	"context"
	"time"

	"tenure/ent"
	entmodel "tenure/ent/model"
	"tenure/graph/view"
	"tenure/server/admin/installation"
	"tenure/server/admin/staffing"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/base/throttle"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/wire/llm"
)

var modelTests = throttle.Limit{Name: "model-test", Count: 20, Period: time.Minute, Strict: true}

func (query) Models(ctx context.Context) ([]*ent.Model, error) {
	return readAsOperator(ctx, func(conn db.Conn) ([]*ent.Model, error) { return model.All(ctx, conn) })
}

func (query) ModelChoices(ctx context.Context, brandID string) ([]*ent.Model, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Model, error) {
		if err := who.Require(brandID, actor.TeamManage); err != nil {
			return nil, err
		}
		return model.Choices(ctx, conn)
	})
}

func (query) KnownModels(ctx context.Context) ([]*ent.Model, error) {
	return readAsOperator(ctx, func(db.Conn) ([]*ent.Model, error) { return model.Known(), nil })
}

func (query) ModelDestination(ctx context.Context, protocol entmodel.Protocol, baseURL *string) (*model.Destination, error) {
	return readAsOperator(ctx, func(db.Conn) (*model.Destination, error) { return model.DestinationAt(protocol, baseURL) })
}

func (query) Settings(ctx context.Context) (*setting.Settings, error) {
	return readAsOperator(ctx, func(conn db.Conn) (*setting.Settings, error) {
		settings, err := setting.Load(ctx, conn)
		return &settings, err
	})
}

func (m mutation) SaveModel(ctx context.Context, in model.Input) (*ent.Model, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Model, error) {
		return staffing.ChangeModels(ctx, tx, who, func() (*ent.Model, error) { return model.Save(ctx, tx, who, m.Meter.Box, in) })
	})
}

func (m mutation) TestModel(ctx context.Context, in model.Input) (*meter.Trial, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*meter.Trial, error) {
		if err := m.Throttle.Use(ctx, modelTests, who.ID); err != nil {
			return nil, err
		}
		return m.Meter.Try(ctx, m.DB, who, in)
	})
}

func (mutation) RemoveModel(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return model.Remove(ctx, tx, who, id) })
}

func (mutation) AssignModel(ctx context.Context, useCase model.UseCase, modelID *string) ([]*ent.Model, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) ([]*ent.Model, error) {
		return staffing.ChangeModels(ctx, tx, who, func() ([]*ent.Model, error) { return model.Assign(ctx, tx, who, useCase, modelID) })
	})
}

func (mutation) UpdateSettings(ctx context.Context, in installation.Input) (*setting.Settings, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*setting.Settings, error) {
		return installation.Update(ctx, tx, who, in)
	})
}

type knownModelResolver struct{}

func (knownModelResolver) Prices(_ context.Context, priced *ent.Model) (*ent.Model, error) {
	return priced, nil
}

type modelResolver struct{ knownModelResolver }

func (modelResolver) Destination(_ context.Context, m *ent.Model) (*model.Destination, error) {
	return model.DestinationAt(m.Protocol, m.BaseURL)
}

func (modelResolver) HasAPIKey(_ context.Context, m *ent.Model) (bool, error) {
	return len(m.SealedKey) > 0, nil
}

func (modelResolver) UseCases(ctx context.Context, m *ent.Model) ([]model.UseCase, error) {
	settings, err := loadSettings(ctx)
	return model.UseCasesOf(settings, m.ID), err
}

func (modelResolver) Trouble(ctx context.Context, m *ent.Model) (*view.ModelTrouble, error) {
	remedy, inTrouble := model.Remedy(llm.Failure(m.Trouble))
	if !inTrouble {
		return nil, nil
	}
	return &view.ModelTrouble{Text: say(ctx, remedy), Detail: m.TroubleDetail, Since: *m.TroubleSince}, nil
}

type modelTestResolver struct{}

func (modelTestResolver) Text(ctx context.Context, trial *meter.Trial) (string, error) {
	return say(ctx, trial.Text), nil
}

type settingsResolver struct{}

func (settingsResolver) ExchangeRates(_ context.Context, settings *setting.Settings) ([]*installation.Rate, error) {
	return installation.Rates(*settings), nil
}
