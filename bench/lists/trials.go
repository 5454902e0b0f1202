package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"golang.org/x/sync/errgroup"

	"tenure/jobs"
	"tenure/server/agent/planner"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/org/inbox"
	"tenure/test/client"
)

var errUndo = errors.New("undo")

// trials come in the same order on every site.
func (s *site) trials() (all []trial) {
	for _, v := range views(s.marks) {
		all = append(all, trial{v.name, v.isTotal, func(ctx context.Context) error { return s.show(ctx, v) }})
	}
	return append(all,
		trial{name: "Worker: every chore of the sweep", run: func(ctx context.Context) error { return jobs.Sweep(ctx, s.database) }},
		trial{name: "Worker: the planner's claim", run: s.claim})
}

// show sends a view's queries at once, as a browser does. An empty list would be quick, so it is an error.
func (s *site) show(ctx context.Context, v view) error {
	group, ctx := errgroup.WithContext(ctx)
	for i, r := range v.requests {
		group.Go(func() error {
			document, err := s.queries.Document(r.query)
			if err != nil {
				return err
			}
			variables := vars{"brandId": s.marks.brand}
			maps.Copy(variables, r.variables)
			response, err := s.people[v.viewer].Post(ctx, document, variables)
			if err != nil {
				return err
			}
			if refusal := response.Refusal(); refusal != nil {
				return fmt.Errorf("%s: %w", r.query, refusal)
			}
			if i == 0 && !v.isTotal && !hasRows(response) {
				return fmt.Errorf("%s has no rows: %s", r.query, response.Body)
			}
			return nil
		})
	}
	return group.Wait()
}

func hasRows(response client.Response) bool { return strings.Contains(string(response.Body), "[{") }

// claim has the planner give a member its next entry, and takes that back.
func (s *site) claim(ctx context.Context) error {
	err := s.database.Write(ctx, func(tx *db.Tx) error {
		var claimed *planner.Claimed
		wake, err := tx.OutboxJob.Create().SetCreatedAt(tx.Now).SetResendAt(tx.Now).SetKind(inbox.WakeJob).SetSubjectID(s.marks.freeMember).Save(ctx)
		if err == nil {
			claimed, err = new(planner.Planner).Claim(ctx, tx, outbox.Job{ID: wake.ID, Kind: wake.Kind, SubjectID: wake.SubjectID})
		}
		if claimed == nil {
			return errors.Join(errors.New("the planner gave out no work"), err)
		}
		return errUndo
	})
	if errors.Is(err, errUndo) {
		return nil
	}
	return err
}
