package budget

import (
	"context"
	"fmt"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/org/personal"
)

// Warn tells those in charge of a monthly budget that it has reached 80%, once a month, and that it
// is used up, once a month for each limit. It may be called at any time.
func (p *Purse) Warn(ctx context.Context, tx *db.Tx, tariff Tariff) error {
	usedUp := p.UsedUp(tariff)
	own := notify.Notice{BrandID: p.Member.BrandID, ActorID: p.Member.AccountID, MemberID: p.Member.ID}
	err := p.warn(ctx, tx, own, p.Month(tx.Now), usedUp == inbox.MonthlyBudget, notify.MemberBudgetLow, notify.MemberBudgetUsedUp,
		func() ([]string, error) {
			if personal.IsPosition(p.Member.ID) { // Its person sees the budget beside their conversations, and nobody else does.
				return nil, nil
			}
			supervisorID, err := member.HumanAbove(ctx, tx.Conn, p.Member)
			return []string{supervisorID}, err
		})
	if err != nil {
		return err
	}
	return p.warn(ctx, tx, notify.Notice{BrandID: p.Member.BrandID}, p.Brand, usedUp == inbox.BrandBudget, notify.BrandBudgetLow, notify.BrandBudgetUsedUp,
		func() ([]string, error) { return brand.Holders(ctx, tx.Conn, p.Member.BrandID, actor.BrandManage) })
}

func (p *Purse) warn(
	ctx context.Context, tx *db.Tx, notice notify.Notice, usage Usage, isUsedUp bool, low, usedUp notify.Kind, inCharge func() ([]string, error),
) error {
	once := fmt.Sprint(notice.BrandID, notice.MemberID, " ", p.Own.Month)
	var notices []notify.Notice
	if usage.isLow() {
		notice.Kind, notice.OnceKey = low, once
		notices = append(notices, notice)
	}
	if isUsedUp {
		notice.Kind, notice.OnceKey = usedUp, once+" "+usage.Limit.String()
		notices = append(notices, notice)
	}
	for _, notice := range notices {
		people, err := inCharge()
		if err != nil {
			return err
		}
		if err := notify.Send(ctx, tx, notice, people...); err != nil {
			return err
		}
	}
	return nil
}
