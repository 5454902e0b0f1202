package privacy

import (
	"context"
	"database/sql"
	"io"
	"slices"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/privacyrequest"
	"tenure/server/admin/privacy/archive"
	"tenure/server/admin/privacy/holding"
	"tenure/server/admin/privacy/trace"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

const titlesShown = 20

// Search is a search for a person, with what an erasure of them would do.
type Search struct {
	*ent.PrivacyRequest
	Person
	HasAccount bool
	// OtherNames are those that go with the person's addresses, and have not been searched for.
	OtherNames               []string
	TaskTitles               []string
	OpenTasks, OpenApprovals int
	// Obstacle says why the person cannot be erased now.
	Obstacle *fault.Error
}

// Search begins to look for a person, in place of the actor's last search.
func (o Office) Search(ctx context.Context, tx *db.Tx, who *actor.Actor, typed Person) (*Search, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	person, err := identify(ctx, tx.Conn, typed)
	if err != nil {
		return nil, err
	}
	if _, err := tx.PrivacyRequest.Delete().Where(privacyrequest.KindEQ(privacyrequest.KindSearch), privacyrequest.RequesterID(who.ID)).Exec(ctx); err != nil {
		return nil, err
	}
	request, err := start(ctx, tx, newRequest(tx, privacyrequest.KindSearch).SetRequesterID(who.ID).SetSealedSubject(o.seal(person)))
	if err != nil {
		return nil, err
	}
	return &Search{PrivacyRequest: request, Person: person}, audit.Record(ctx, tx, who, audit.Event{Action: "privacy.searched", SubjectID: request.ID})
}

func (o Office) search(ctx context.Context, request *ent.PrivacyRequest) error {
	person, err := o.personOf(request)
	if err != nil {
		return err
	}
	found := holding.Found{}
	if _, err := found.Search(ctx, o.DB.Read(), trace.New(person.terms()), ""); err != nil {
		return err
	}
	return o.DB.Write(ctx, func(tx *db.Tx) error { return remember(ctx, finishing(tx, request), found) })
}

// LastSearch reads the actor's search, or nil.
func (o Office) LastSearch(ctx context.Context, conn db.Conn, who *actor.Actor) (*Search, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	request, err := db.OrNil(ofKind(conn, privacyrequest.KindSearch).Where(privacyrequest.RequesterID(who.ID)).First(ctx))
	if request == nil {
		return nil, err
	}
	search := &Search{PrivacyRequest: request}
	if search.Person, err = o.personOf(request); err != nil || request.FinishedAt == nil {
		return search, err
	}
	if err := obstacle(ctx, conn, who, search.Person); err != nil {
		if search.Obstacle = fault.From(err); search.Obstacle == nil {
			return nil, err
		}
	}
	return search, search.foresee(ctx, conn)
}

func (s *Search) foresee(ctx context.Context, conn db.Conn) error {
	found, err := foundBy(s.PrivacyRequest)
	if err != nil {
		return err
	}
	s.HasAccount = len(found["accounts"]) > 0
	taskIDs := pq.Array(found.IDs("tasks", holding.Named))
	const open = `status NOT IN ('DONE', 'CANCELLED')`
	if s.TaskTitles, err = holding.Texts(ctx, conn, `SELECT title FROM tasks WHERE id = ANY($1) ORDER BY `+open+` DESC, id DESC LIMIT $2`, taskIDs, titlesShown); err != nil {
		return err
	}
	err = conn.Each(ctx, `SELECT (SELECT count(*) FROM tasks WHERE id = ANY($1) AND `+open+`), (SELECT count(*) FROM effects WHERE task_id = ANY($1) AND state = 'WAITING')`,
		[]any{taskIDs}, func(rows *sql.Rows) error { return rows.Scan(&s.OpenTasks, &s.OpenApprovals) })
	if err != nil {
		return err
	}
	asCustomer, err := holding.Texts(ctx, conn, `SELECT DISTINCT customer_name FROM tasks WHERE id = ANY($1) AND customer_addresses ?| $2 LIMIT $3`,
		taskIDs, pq.Array(s.allAddresses()), maxNames)
	if err != nil {
		return err
	}
	known, err := knownNames(ctx, conn, s.Person)
	s.OtherNames = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(append(known, asCustomer...)))), trace.New(s.terms()).In)
	return err
}

// Archive logs that what a search has found is handed out, and returns what writes it as a zip file.
func (o Office) Archive(ctx context.Context, who *actor.Actor, id string) (write func(io.Writer) error, err error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	conn := o.DB.Read()
	request, err := db.Found(ofKind(conn, privacyrequest.KindSearch).Where(privacyrequest.ID(id)).Only(ctx))
	if err != nil {
		return nil, err
	}
	if request.FinishedAt == nil {
		return nil, fault.Conflict("The search has not finished yet.")
	}
	person, err := o.personOf(request)
	if err != nil {
		return nil, err
	}
	found, err := foundBy(request)
	if err != nil {
		return nil, err
	}
	contents := archive.Contents{
		About: append(person.allAddresses(), person.Names...), At: *request.FinishedAt, Language: who.Language, Found: found, Finder: trace.New(person.terms()),
	}
	return func(w io.Writer) error { return contents.Write(ctx, conn, w) },
		o.DB.Write(ctx, func(tx *db.Tx) error {
			return audit.Record(ctx, tx, who, audit.Event{Action: "privacy.exported", SubjectID: id})
		})
}

// forgetSearches deletes the searches for a person who has been erased.
func (o Office) forgetSearches(ctx context.Context, tx *db.Tx, finder *trace.Finder) error {
	searches, err := ofKind(tx.Conn, privacyrequest.KindSearch).All(ctx)
	for _, search := range searches {
		person, err := o.personOf(search)
		if err == nil && slices.ContainsFunc(append(person.allAddresses(), person.Names...), finder.In) {
			_, err = tx.PrivacyRequest.Delete().Where(privacyrequest.ID(search.ID)).Exec(ctx)
		}
		if err != nil {
			return err
		}
	}
	return err
}
