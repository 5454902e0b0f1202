package trackrecord

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"tenure/ent"
	entmilestone "tenure/ent/milestone"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/guard/permit"
	"tenure/server/org/decision"
	"tenure/server/org/member"
	"tenure/server/org/notify"
)

// Proposals reads the proposals that wait, for a member that the caller has been allowed to read.
func Proposals(ctx context.Context, conn db.Conn, memberID string) ([]*ent.Milestone, error) {
	return proposals(conn, memberID).Order(entmilestone.ByID()).All(ctx)
}

func proposals(conn db.Conn, memberID string) *ent.MilestoneQuery {
	return conn.Milestone.Query().Where(entmilestone.MemberID(memberID), entmilestone.Open(true))
}

// Milestones reads the history of a member that the caller has been allowed to read, newest first.
func Milestones(ctx context.Context, conn db.Conn, memberID string, page db.Page) (db.List[*ent.Milestone], error) {
	query := conn.Milestone.Query().Where(entmilestone.MemberID(memberID))
	return db.Paginate(ctx, query, page, db.NewestFirst, func(row *ent.Milestone) string { return row.ID })
}

// Verdicts reads the decisions behind a milestone with their tasks, newest first.
func Verdicts(ctx context.Context, conn db.Conn, row *ent.Milestone) ([]*ent.Verdict, error) {
	return conn.Verdict.Query().Where(entverdict.IDIn(row.VerdictIds...)).WithTask().Order(ent.Desc(entverdict.FieldID)).All(ctx)
}

// add appends an event that is about what another row says, to the history and to the audit log.
func (f *file) add(ctx context.Context, who *actor.Actor, kind entmilestone.Kind, about *ent.Milestone, former *permit.Rule) (*ent.Milestone, error) {
	encoded, err := json.Marshal(former)
	if err != nil {
		return nil, err
	}
	row, err := f.tx.Milestone.Create().
		SetCreatedAt(f.tx.Now).SetBrandID(f.member.BrandID).SetMemberID(f.member.ID).SetKind(kind).SetOpen(kind == entmilestone.KindProposed).
		SetEffectType(about.EffectType).SetTool(about.Tool).SetTitle(about.Title).SetVerdictIds(about.VerdictIds).SetFormerRule(encoded).
		SetNillablePersonID(input.OrNull(input.Or(who, actor.Actor{}).ID)).Save(ctx)
	if err != nil {
		return nil, err
	}
	return row, audit.Record(ctx, f.tx, who, audit.Event{
		BrandID: row.BrandID, Action: "autonomy." + strings.ToLower(string(kind)), SubjectID: f.member.ID, SubjectName: f.member.Edges.Account.Name,
		After: audit.Fields{"effect": row.EffectType, "tool": cmp.Or(row.Tool, row.Title)},
	})
}

func (f *file) close(ctx context.Context, who *actor.Actor, proposal *ent.Milestone, outcome decision.Outcome) error {
	live.Touch(f.tx, proposal.BrandID)
	if err := f.tx.Milestone.UpdateOneID(proposal.ID).SetOpen(false).Exec(ctx); err != nil {
		return err
	}
	return decision.CloseMatter(ctx, f.tx, who, outcome, proposal.ID)
}

// tell notifies the person above the member, and whoever else is given.
func (f *file) tell(ctx context.Context, kind notify.Kind, others ...string) error {
	supervisorID, err := member.HumanAbove(ctx, f.tx.Conn, f.member)
	if err != nil {
		return err
	}
	people := slices.DeleteFunc(append(others, supervisorID), func(id string) bool { return id == "" })
	return notify.Send(ctx, f.tx, notify.Notice{Kind: kind, BrandID: f.member.BrandID, ActorID: f.member.AccountID, MemberID: f.member.ID}, people...)
}

func formerRule(row *ent.Milestone) (former permit.Rule) {
	_ = json.Unmarshal(row.FormerRule, &former) // add wrote it.
	return former
}
