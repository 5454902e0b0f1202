package ticket

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	entletter "tenure/ent/letter"
	entmember "tenure/ent/member"
	entticket "tenure/ent/ticket"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/org/auth"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/work/chain"
	"tenure/server/work/task"
)

const (
	// One sender's tickets of this long may cost a tenth of a member's monthly budget.
	shareWindow = 30 * day
	shareParts  = 10
)

// dispatch has someone act on a letter of a locked ticket: whoever has the ticket, else the one in its
// pool with the fewest that need an answer. Members are passed over for a sender who has had their share.
func dispatch(ctx context.Context, tx *db.Tx, errand *task.Errand, ticket *ent.Ticket, row *ent.Letter) error {
	spent, err := costOfSender(ctx, tx.Conn, row.BrandID, row.FromAddress)
	if err != nil {
		return err
	}
	keeps, err := mayKeep(ctx, tx.Conn, errand.Task, spent)
	if err != nil {
		return err
	}
	notice := notify.MailReceived
	if !keeps {
		if notice, err = notify.NewTicket, assign(ctx, tx, errand, ticket, spent); err != nil {
			return err
		}
	}
	return cmp.Or(errand.Hear(ctx, row.ID), errand.Tell(ctx, notice))
}

func mayKeep(ctx context.Context, conn db.Conn, on *ent.Task, spent money.Amount) (bool, error) {
	if on.AssigneeID == nil {
		return false, nil
	}
	who, err := auth.Actor(ctx, conn, *on.AssigneeID)
	if err != nil || !mayWorkOnTickets(who, on.BrandID) || !who.IsAI {
		return err == nil && mayWorkOnTickets(who, on.BrandID), err
	}
	worker, err := member.Behind(ctx, conn, who.ID)
	return err == nil && worker.Standing != entmember.StandingArchived && hasShareLeft(worker, spent), err
}

func hasShareLeft(worker *ent.Member, spent money.Amount) bool {
	return spent == 0 || spent < worker.MonthlyBudget/shareParts
}

func assign(ctx context.Context, tx *db.Tx, errand *task.Errand, ticket *ent.Ticket, spent money.Amount) error {
	category, err := CategoryOf(ctx, tx.Conn, ticket)
	if err != nil {
		return err
	}
	pool, err := Pool(ctx, tx.Conn, category)
	if err != nil {
		return err
	}
	hasRoom, err := membersHaveRoom(ctx, tx.Conn, ticket.BrandID)
	if err != nil {
		return err
	}
	pool = slices.DeleteFunc(pool, func(agent *Agent) bool {
		return agent.Obstacle != nil || agent.member != nil && (!hasRoom || !hasShareLeft(agent.member, spent))
	})
	if len(pool) == 0 {
		// One notice an hour says as much as one for each ticket.
		notice := notify.Notice{Kind: notify.TicketUnassigned, TaskID: ticket.ID, OnceKey: "unassigned " + ticket.BrandID + tx.Now.Truncate(time.Hour).Format(time.RFC3339)}
		return cmp.Or(errand.GiveTo(ctx, nil), tellManagers(ctx, tx, ticket.BrandID, notice))
	}
	loads, err := db.Pairs[int](ctx, tx.Conn, `
		SELECT t.assignee_id, count(*) FROM tasks t JOIN tickets k ON k.id = t.id
		WHERE t.brand_id = $1 AND t.status IN ('OPEN', 'IN_PROGRESS') AND t.assignee_id = ANY($2) AND k.answered_at IS NULL GROUP BY 1`,
		ticket.BrandID, pq.Array(db.Map(pool, func(agent *Agent) string { return agent.AccountID })))
	if err != nil {
		return err
	}
	next := slices.MinFunc(pool, func(a, b *Agent) int { return loads[a.AccountID] - loads[b.AccountID] })
	return cmp.Or(errand.GiveTo(ctx, &next.AccountID), tx.Ticket.UpdateOneID(ticket.ID).SetAutoAssigned(next.member != nil).Exec(ctx))
}

// membersHaveRoom bounds a flood from many senders.
func membersHaveRoom(ctx context.Context, conn db.Conn, brandID string) (bool, error) {
	desk, err := SettingsOf(ctx, conn, brandID)
	if err != nil {
		return false, err
	}
	given, err := conn.Ticket.Query().Where(entticket.BrandID(brandID), entticket.AutoAssigned(true), entticket.CreatedAtGT(conn.Now.Add(-day))).Count(ctx)
	return given < desk.DailyLimit, err
}

// HasUsedShare reports whether a chain is the ticket of a sender who has had their share of a member's budget.
func HasUsedShare(ctx context.Context, conn db.Conn, worker *ent.Member, chainID string) (bool, error) {
	ticket, err := db.OrNil(conn.Ticket.Get(ctx, chainID))
	if ticket == nil {
		return false, err
	}
	spent, err := costOfSender(ctx, conn, ticket.BrandID, ticket.Address)
	return !hasShareLeft(worker, spent), err
}

func costOfSender(ctx context.Context, conn db.Conn, brandID, address string) (spent money.Amount, err error) {
	taskIDs, err := conn.Letter.Query().
		Where(entletter.BrandID(brandID), entletter.SenderKey(senderKey(address)), entletter.CreatedAtGT(conn.Now.Add(-shareWindow)), entletter.StateEQ(entletter.StateReceived)).
		GroupBy(entletter.FieldTaskID).Strings(ctx)
	if err != nil {
		return 0, err
	}
	return chain.Spent(ctx, conn, taskIDs...)
}
