package graph

import (
	"context"
	"time"

	"tenure/ent"
	entfile "tenure/ent/file"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/work/mail"
	"tenure/server/work/task"
	"tenure/server/work/ticket"
)

func (*root) Ticket() generated.TicketResolver     { return ticketResolver{} }
func (*root) Desk() generated.DeskResolver         { return deskResolver{} }
func (*root) Category() generated.CategoryResolver { return categoryResolver{} }

type ticketLoaders struct {
	ticket            loader[*ent.Ticket]
	letter            loader[*ent.Letter]
	filesOfLetter     loader[[]*ent.File]
	turnsOfTicket     loader[[]*ent.Letter]
	categoriesOfBrand loader[[]*ent.Category]
}

func newTicketLoaders(database *db.DB) ticketLoaders {
	return ticketLoaders{
		ticket: byID(database, func(conn db.Conn) *ent.TicketQuery { return conn.Ticket.Query() }, func(row *ent.Ticket) string { return row.ID }),
		letter: byID(database, func(conn db.Conn) *ent.LetterQuery { return conn.Letter.Query() }, func(row *ent.Letter) string { return row.ID }),
		filesOfLetter: many(database, func(row *ent.File) string { return *row.LetterID }, func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.File, error) {
			return conn.File.Query().Where(entfile.LetterIDIn(ids...)).Order(entfile.ByID()).All(ctx)
		}),
		turnsOfTicket: many(database, func(row *ent.Letter) string { return *row.TaskID }, ticket.Turns),
		categoriesOfBrand: perBrand(database, func(ctx context.Context, conn db.Conn, owner *ent.Brand) ([]*ent.Category, error) {
			return ticket.Categories(ctx, conn, owner.ID)
		}),
	}
}

func (query) Ticket(ctx context.Context, id string) (*ent.Ticket, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Ticket, error) { return ticket.Get(ctx, conn, who, id) })
}

func (query) Tickets(ctx context.Context, brandID string, filter *ticket.Filter, first *int, after *string) (*view.TicketConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.TicketConnection, error) {
		list, err := ticket.List(ctx, conn, who, brandID, input.Or(filter, ticket.Filter{}), db.Page{First: first, After: after})
		return &view.TicketConnection{List: list}, err
	})
}

func (query) Desk(ctx context.Context, brandID string) (*ent.Desk, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Desk, error) {
		if err := who.Require(brandID, actor.TasksView); err != nil {
			return nil, err
		}
		return ticket.SettingsOf(ctx, conn, brandID)
	})
}

func (mutation) CreateTicket(ctx context.Context, in ticket.Input) (*ent.Ticket, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Ticket, error) { return ticket.Create(ctx, tx, who, in) })
}

func (mutation) UpdateTicket(ctx context.Context, id string, in ticket.Changes) (*ent.Ticket, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Ticket, error) { return ticket.Update(ctx, tx, who, id, in) })
}

func (mutation) SaveDesk(ctx context.Context, in ticket.SettingsInput) (*ent.Desk, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Desk, error) { return ticket.SaveSettings(ctx, tx, who, in) })
}

func (mutation) SaveCategory(ctx context.Context, in ticket.CategoryInput) (*ent.Category, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Category, error) { return ticket.SaveCategory(ctx, tx, who, in) })
}

func (mutation) RemoveCategory(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return ticket.RemoveCategory(ctx, tx, who, id) })
}

func (taskResolver) Ticket(ctx context.Context, t *ent.Task) (*ent.Ticket, error) {
	if !task.IsTicket(t) {
		return nil, nil
	}
	return load(ctx).ticket.Load(ctx, t.ID)
}

type ticketResolver struct{}

func (ticketResolver) Task(ctx context.Context, row *ent.Ticket) (*ent.Task, error) {
	return load(ctx).task.Load(ctx, row.ID)
}

func (ticketResolver) Number(ctx context.Context, row *ent.Ticket) (int, error) {
	return via(ctx, load(ctx).task, row.ID, func(on *ent.Task) int { return *on.TicketNumber })
}

func (ticketResolver) Stage(ctx context.Context, row *ent.Ticket) (ticket.Stage, error) {
	return via(ctx, load(ctx).task, row.ID, func(on *ent.Task) ticket.Stage { return ticket.StageOf(row, on) })
}

func (ticketResolver) WaitingSince(ctx context.Context, row *ent.Ticket) (*time.Time, error) {
	return via(ctx, load(ctx).turnsOfTicket, row.ID, func(turns []*ent.Letter) *time.Time { return ticket.WaitingSince(row, turns) })
}

func (ticketResolver) Name(ctx context.Context, row *ent.Ticket) (string, error) {
	return via(ctx, load(ctx).task, row.ID, func(on *ent.Task) string { return input.Or(on.CustomerName, row.Address) })
}

func (ticketResolver) Category(ctx context.Context, row *ent.Ticket) (*ent.Category, error) {
	return via(ctx, load(ctx).categoriesOfBrand, row.BrandID, func(all []*ent.Category) *ent.Category { return ticket.Among(all, row.CategoryID) })
}

type deskResolver struct{}

func (deskResolver) Categories(ctx context.Context, desk *ent.Desk) ([]*ent.Category, error) {
	return load(ctx).categoriesOfBrand.Load(ctx, desk.ID)
}

func (deskResolver) CanReply(ctx context.Context, desk *ent.Desk) (bool, error) {
	return via(ctx, load(ctx).mailServerOfBrand, desk.ID, func(server *ent.MailServer) bool { return server != nil })
}

func (deskResolver) Addresses(ctx context.Context, desk *ent.Desk) ([]string, error) {
	return mail.DeskAddresses(ctx, scopeOf(ctx).db.Read(), desk.ID)
}

type categoryResolver struct{}

func (categoryResolver) General(_ context.Context, category *ent.Category) (bool, error) {
	return ticket.IsGeneral(category), nil
}

func (categoryResolver) Pool(ctx context.Context, category *ent.Category) (shown []*view.PoolAgent, err error) {
	pool, err := ticket.Pool(ctx, scopeOf(ctx).db.Read(), category)
	if err != nil {
		return nil, err
	}
	accounts, err := load(ctx).account.LoadAll(ctx, db.Map(pool, func(agent *ticket.Agent) string { return agent.AccountID }))
	for i, account := range accounts {
		shown = append(shown, &view.PoolAgent{Account: account, Obstacle: sayIfAny(ctx, pool[i].Obstacle)})
	}
	return shown, err
}
