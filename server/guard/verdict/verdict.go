// Package verdict records what people decide about a member's work. The package that takes a decision
// records it in the same transaction; jobs then count it in the track record and learn from it.
package verdict

import (
	"context"
	"encoding/json"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/guard/permit"
	"tenure/server/org/member"
)

// The kinds of job that a verdict asks for.
const (
	// Job weighs one verdict.
	Job = "verdict"
	// LearnJob has a member learn from its oldest verdict that is due.
	LearnJob = "learn"
)

// RemarkLimit is how much of a reason or a comment is kept, in characters.
const RemarkLimit = 2000

// The kinds that lengthen a streak, and those that end one. The others do neither.
var (
	Approving  = []entverdict.Kind{entverdict.KindApproved, entverdict.KindAccepted, entverdict.KindCheckFine}
	Objections = []entverdict.Kind{
		entverdict.KindChanged, entverdict.KindRejected, entverdict.KindReturned, entverdict.KindReopened,
		entverdict.KindRatedBad, entverdict.KindCheckObjected, entverdict.KindCorrected,
	}
	// Favourable also has good ratings, which count in the learning curve.
	Favourable = append([]entverdict.Kind{entverdict.KindRatedGood}, Approving...)
)

// Area is where a verdict counts: a type of effect with a tool, or completion with a type of task.
type Area struct {
	Effect permit.Type
	Tool   string
}

// AreaOf is an effect's area. A message that makes a task's mail bulk counts as that.
func AreaOf(row *ent.Effect) Area {
	if row.Bulk && row.Type == string(permit.External) {
		return Area{permit.BulkMessage, row.Tool}
	}
	return Area{permit.Type(row.Type), row.Tool}
}

// IsAlone reports whether an effect reaches beyond Internal without an approval.
func IsAlone(row *ent.Effect) bool {
	return row.Approval == nil && row.Type != string(permit.Read) && row.Type != string(permit.Internal)
}

// Work is what a verdict judges.
type Work struct {
	// ID is the same for all verdicts on one piece of work, and sorts by when that was done.
	ID                                 string
	BrandID, MemberID, TaskID, EntryID string
	EffectID                           *string
	Area                               Area
	Alone                              bool
}

// OfEffect is an effect as work.
func OfEffect(row *ent.Effect) Work {
	work := Work{row.ID, row.BrandID, row.MemberID, row.TaskID, row.EntryID, &row.ID, AreaOf(row), IsAlone(row)}
	if permit.IsPersonal(row.Reasons) || slices.Contains(row.Reasons, string(permit.Outsiders)) { // No record lifts these.
		work.Area = Area{}
	}
	return work
}

// OfEntry is something that a member wrote during an entry, as work that counts in no area.
func OfEntry(work *ent.Entry, id string) Work {
	return Work{ID: id, BrandID: work.BrandID, MemberID: work.MemberID, TaskID: work.SubjectID, EntryID: work.ID}
}

// OfResult is the result of a finished entry as work: the completion, if the member closed the task itself.
func OfResult(ctx context.Context, conn db.Conn, on *ent.Task, done *ent.Entry) (Work, error) {
	completion, err := db.OrNil(conn.Effect.Query().Where(enteffect.EntryID(done.ID), enteffect.Type(string(permit.Completion))).First(ctx))
	if completion != nil {
		return OfEffect(completion), nil
	}
	result := OfEntry(done, *done.OutcomeID)
	result.Area = Area{permit.Completion, string(on.Type)}
	return result, err
}

// Change is one field as the member wrote it, and as a person left it.
type Change struct {
	Field string `json:"field"`
	From  string `json:"from"`
	To    string `json:"to"`
}

// Judgement is a decision about work, with whatever can be learned from it.
type Judgement struct {
	Kind    entverdict.Kind
	Remark  string
	Changes []Change
	echo    bool
}

// Record keeps a person's judgement. Without a person, it is the member's own retrospective.
func Record(ctx context.Context, tx *db.Tx, who *actor.Actor, work Work, judged Judgement) (*ent.Verdict, error) {
	create := tx.Verdict.Create().
		SetCreatedAt(tx.Now).SetBrandID(work.BrandID).SetMemberID(work.MemberID).SetTaskID(work.TaskID).SetEntryID(work.EntryID).
		SetWorkID(work.ID).SetNillableEffectID(work.EffectID).SetEffectType(string(work.Area.Effect)).SetTool(work.Area.Tool).SetAlone(work.Alone).
		SetKind(judged.Kind).SetRemark(input.Clip(judged.Remark, RemarkLimit)).SetEcho(judged.echo)
	if who != nil {
		trusted, err := mayTeach(ctx, tx.Conn, who, work)
		if err != nil {
			return nil, err
		}
		create.SetPersonID(who.ID).SetTrusted(trusted)
	}
	if len(judged.Changes) > 0 {
		encoded, err := json.Marshal(judged.Changes)
		if err != nil {
			return nil, err
		}
		create.SetChanges(encoded)
	}
	if !judged.echo && (who == nil || judged.Remark != "" || len(judged.Changes) > 0) {
		create.SetLearnAt(tx.Now)
		if err := outbox.Add(ctx, tx, LearnJob, work.MemberID); err != nil {
			return nil, err
		}
	}
	row, err := create.Save(db.Later(ctx))
	if err != nil || work.Area.Effect == "" {
		return row, err
	}
	live.Touch(tx, work.BrandID, work.TaskID)
	return row, outbox.Add(ctx, tx, Job, row.ID)
}

func mayTeach(ctx context.Context, conn db.Conn, who *actor.Actor, work Work) (bool, error) {
	if who.Holds(work.BrandID, actor.ApprovalsDecide) || who.Holds(work.BrandID, actor.TeamManage) {
		return true, nil
	}
	judged, err := conn.Member.Get(ctx, work.MemberID)
	if err != nil {
		return false, err
	}
	supervisorID, err := member.HumanAbove(ctx, conn, judged)
	return supervisorID == who.ID, err
}

// Changes reads what a person changed.
func Changes(row *ent.Verdict) (changes []Change) {
	_ = json.Unmarshal(row.Changes, &changes) // Record wrote them, or there are none.
	return changes
}
