package graph

import (
	"context"

	"tenure/ent"
	"tenure/ent/mailserver"
	entmember "tenure/ent/member"
	"tenure/ent/membership"
	"tenure/server/agent/planner"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/growth/lesson"
	"tenure/server/guard/budget"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/presence"
	"tenure/server/work/knowledge"
	"tenure/server/work/task"
)

// loaders batch the reads of a list's rows. They check no rights: a resolver only follows ids from a
// row that the caller may read.
type loaders struct {
	teamLoaders
	webLoaders
	routineLoaders
	hiringLoaders
	ticketLoaders
	agentLoaders

	account   loader[*ent.Account]
	brand     loader[*ent.Brand]
	member    loader[*ent.Member]
	task      loader[*ent.Task]
	comment   loader[*ent.Comment]
	entry     loader[*ent.Entry]
	effect    loader[*ent.Effect]
	verdict   loader[*ent.Verdict]
	lesson    loader[*ent.Lesson]
	milestone loader[*ent.Milestone]
	draw      loader[*ent.Draw]
	article   loader[*ent.Article]
	excerpt   loader[string]
	situation loader[*planner.Situation]
	queue     loader[planner.Queue]

	memberOfAccount         loader[*ent.Member]
	positionOfMember        loader[*ent.Membership]
	filesOfTask             loader[[]*ent.File]
	runsOfTask              loader[[]*ent.Entry]
	lastStepOfEntry         loader[*ent.Step]
	costOfEntry, costOfTask loader[money.Amount]

	selfReportedOnTask loader[bool]

	verdictsOfEntry   loader[[]*ent.Verdict]
	recordOfLesson    loader[lesson.Record]
	doneThisMonth     loader[int]
	termsOfMember     loader[permit.Terms]
	rosterOfBrand     loader[presence.Roster]
	mailServerOfBrand loader[*ent.MailServer]

	teamsOfBrand  loader[[]*ent.Team]
	budgetOfBrand loader[budget.Usage]
	holdOfBrand   loader[*inbox.Reason]
	settings      loader[setting.Settings]
}

func load(ctx context.Context) *loaders { return scopeOf(ctx).loaders() }

func newLoaders(database *db.DB) *loaders {
	return &loaders{
		teamLoaders:    newTeamLoaders(database),
		webLoaders:     newWebLoaders(database),
		routineLoaders: newRoutineLoaders(database),
		hiringLoaders:  newHiringLoaders(database),
		ticketLoaders:  newTicketLoaders(database),
		agentLoaders:   newAgentLoaders(database),

		account:   byID(database, func(conn db.Conn) *ent.AccountQuery { return conn.Account.Query() }, func(row *ent.Account) string { return row.ID }),
		brand:     byID(database, func(conn db.Conn) *ent.BrandQuery { return conn.Brand.Query() }, func(row *ent.Brand) string { return row.ID }),
		member:    byID(database, func(conn db.Conn) *ent.MemberQuery { return conn.Member.Query() }, func(row *ent.Member) string { return row.ID }),
		verdict:   byID(database, func(conn db.Conn) *ent.VerdictQuery { return conn.Verdict.Query() }, func(row *ent.Verdict) string { return row.ID }),
		lesson:    byID(database, func(conn db.Conn) *ent.LessonQuery { return conn.Lesson.Query() }, func(row *ent.Lesson) string { return row.ID }),
		milestone: byID(database, func(conn db.Conn) *ent.MilestoneQuery { return conn.Milestone.Query() }, func(row *ent.Milestone) string { return row.ID }),
		draw:      byID(database, func(conn db.Conn) *ent.DrawQuery { return conn.Draw.Query() }, func(row *ent.Draw) string { return row.ID }),
		excerpt:   keyed(database, knowledge.Excerpts),
		article:   byID(database, func(conn db.Conn) *ent.ArticleQuery { return conn.Article.Query() }, func(row *ent.Article) string { return row.ID }),
		memberOfAccount: one(database, func(row *ent.Member) string { return row.AccountID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Member, error) {
				return conn.Member.Query().Where(entmember.AccountIDIn(ids...)).All(ctx)
			}),
		positionOfMember: one(database, func(row *ent.Membership) string { return row.AccountID },
			func(ctx context.Context, conn db.Conn, accountIDs ...string) ([]*ent.Membership, error) {
				return brand.Memberships(conn).Where(membership.AccountIDIn(accountIDs...)).All(ctx)
			}),
		task:    byID(database, func(conn db.Conn) *ent.TaskQuery { return conn.Task.Query() }, func(row *ent.Task) string { return row.ID }),
		comment: byID(database, func(conn db.Conn) *ent.CommentQuery { return conn.Comment.Query() }, func(row *ent.Comment) string { return row.ID }),
		entry:   byID(database, func(conn db.Conn) *ent.EntryQuery { return conn.Entry.Query() }, func(row *ent.Entry) string { return row.ID }),
		effect:  byID(database, func(conn db.Conn) *ent.EffectQuery { return conn.Effect.Query() }, func(row *ent.Effect) string { return row.ID }),
		mailServerOfBrand: one(database, func(row *ent.MailServer) string { return row.BrandID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.MailServer, error) {
				return conn.MailServer.Query().Where(mailserver.BrandIDIn(ids...)).All(ctx)
			}),
		rosterOfBrand: perBrand(database, func(ctx context.Context, conn db.Conn, owner *ent.Brand) (presence.Roster, error) {
			return presence.RosterOf(ctx, conn, owner.ID)
		}),
		verdictsOfEntry: many(database, func(row *ent.Verdict) string { return row.EntryID }, verdict.OfEntries),
		recordOfLesson:  keyed(database, lesson.Records),
		termsOfMember:   keyed(database, permit.LoadAll),
		filesOfTask:     many(database, func(row *ent.File) string { return *row.TaskID }, task.Attachments),
		runsOfTask:      many(database, func(row *ent.Entry) string { return row.SubjectID }, task.Runs),
		situation:       keyed(database, planner.Situations),
		queue:           keyed(database, planner.Queues),
		doneThisMonth:   keyed(database, planner.DoneThisMonth),
		lastStepOfEntry: keyed(database, transcript.LastSteps),
		costOfEntry:     keyed(database, budget.CostOfEntries),
		costOfTask:      keyed(database, budget.CostOfSubjects),

		selfReportedOnTask: keyed(database, budget.HasSelfReported),

		teamsOfBrand: perBrand(database, func(ctx context.Context, conn db.Conn, owner *ent.Brand) ([]*ent.Team, error) {
			return brand.Teams(ctx, conn, owner.ID)
		}),
		budgetOfBrand: perBrand(database, budget.BrandUsage),
		holdOfBrand:   perBrand(database, planner.BrandHold),
		settings: keyed(database, func(ctx context.Context, conn db.Conn, _ ...string) (map[string]setting.Settings, error) {
			settings, err := setting.Load(ctx, conn)
			return map[string]setting.Settings{"": settings}, err
		}),
	}
}

func loadSettings(ctx context.Context) (setting.Settings, error) {
	return load(ctx).settings.Load(ctx, "")
}
