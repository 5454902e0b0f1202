package main

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/ent/passage"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/clock"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
	"tenure/server/growth/lesson"
	"tenure/server/guard/meter"
	"tenure/server/org/auth"
	"tenure/server/wire/llm/provider"
	"tenure/server/work/recall"
	"tenure/test/binary"
	"tenure/test/client"
)

const (
	taughtAtOnce = 100
	// Longer than any wait after which a batch is tried again, but that for a lost answer.
	embeddingPatience = 5 * time.Minute
)

// learner is a member whose lessons this process picks with the product's own code. The server embeds them.
type learner struct {
	company  *binary.Company
	database *db.DB
	shelf    lesson.Shelf
	member   *ent.Member
	tokens   int
	cued     bool
}

// withLearner runs a stage on a new member with this many lessons: with cues, as a model words them, or without, as a person does.
func (b *bench) withLearner(lessons int, cued bool, stage func(context.Context, *learner) error) func(context.Context) error {
	return func(ctx context.Context) error {
		key, err := secret.KeyFromFolder(b.dataDir())
		if err != nil {
			return err
		}
		box, err := secret.NewBox(key)
		if err != nil {
			return err
		}
		database, err := db.Open(ctx, b.stores.DatabaseURL, 2, clock.System{})
		if err != nil {
			return err
		}
		defer func() { _ = database.SQL.Close() }()
		index := recall.NewIndex(database, meter.Meter{Client: provider.New(), Box: box}, slog.Default())
		l := &learner{company: b.company, database: database, shelf: lesson.Shelf{Index: index}, cued: cued}
		if err := l.teach(ctx, corpus(lessons)); err != nil {
			return err
		}
		return stage(ctx, l)
	}
}

func (l *learner) teach(ctx context.Context, lessons []rule) error {
	conn := l.database.Read()
	accountID, err := l.company.Hire(ctx, fmt.Sprint("Learner ", len(lessons), " ", l.cued))
	if err != nil {
		return err
	}
	if l.member, err = conn.Member.Query().Where(entmember.AccountID(accountID)).WithBrand().Only(ctx); err != nil {
		return err
	}
	supervisor, err := auth.Actor(ctx, conn, l.member.SupervisorID)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(lessons, taughtAtOnce) {
		err := l.database.Write(ctx, func(tx *db.Tx) error {
			for _, taught := range batch {
				if err := l.teachOne(ctx, tx, supervisor, taught); err != nil {
					return fmt.Errorf("teach %q: %w", taught.text, err)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return err
	}
	l.tokens = settings.LearnTokenBudget
	return l.tidy(ctx)
}

func (l *learner) teachOne(ctx context.Context, tx *db.Tx, who *actor.Actor, taught rule) error {
	row, err := lesson.Teach(ctx, tx, who, l.member.ID, lesson.Input{Text: taught.text})
	if err != nil || !l.cued {
		return err
	}
	if err := tx.Lesson.UpdateOne(row).SetCues(taught.cues).Exec(ctx); err != nil {
		return err
	}
	_, err = lesson.Confirm(ctx, tx, who, row.ID, nil) // Indexes it again.
	return err
}

// tidy does at once what autovacuum does within a minute or two.
func (l *learner) tidy(ctx context.Context) error {
	_, err := l.database.SQL.ExecContext(ctx, "VACUUM ANALYZE passages, lessons")
	return err
}

// withEmbeddings runs a stage once the server has embedded the lessons with this model.
func (l *learner) withEmbeddings(ctx context.Context, url, name, key string, stage func() error) error {
	saved, err := l.company.Call(ctx, `mutation($in: ModelInput!) { saveModel(input: $in) { id } }`, client.Vars{"in": client.Vars{
		"protocol": "OPENAI_CHAT", "embeds": true, "baseUrl": url, "name": name, "apiKey": key, "inputPrice": "0",
	}})
	if err != nil {
		return err
	}
	if err := l.awaitEmbeddings(ctx); err != nil {
		return err
	}
	if err := stage(); err != nil {
		return err
	}
	_, err = l.company.Call(ctx, `mutation($id: ID!) { removeModel(id: $id) }`, client.Vars{"id": saved.Get("id").String()})
	return err
}

func (l *learner) awaitEmbeddings(ctx context.Context) error {
	for before, movedAt := 0, time.Now(); time.Since(movedAt) < embeddingPatience; time.Sleep(time.Second) {
		left, err := l.database.Read().Passage.Query().Where(passage.EmbedAtNotNil()).Count(ctx)
		if err != nil {
			return err
		}
		if left == 0 {
			return l.tidy(ctx)
		}
		if left != before {
			before, movedAt = left, time.Now()
		}
	}
	return fmt.Errorf("the embedding server has embedded nothing for %s", embeddingPatience)
}

// pick is the lessons that a session on such a task gets, and how long the choice took once the task had its meaning.
func (l *learner) pick(ctx context.Context, text string) ([]string, time.Duration, error) {
	on := &ent.Task{Title: text, Type: enttask.TypeGeneral}
	meaning := l.shelf.Index.Understand(ctx, l.member.Edges.Brand, l.member, lesson.QueryOf(on))
	began := time.Now()
	picked, err := l.shelf.Pick(ctx, l.database.Read(), l.member, on, meaning, l.tokens)
	return db.Map(picked, func(row *ent.Lesson) string { return row.Text }), time.Since(began), err
}
