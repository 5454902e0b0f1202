// Package crawl imports a help centre into a brand's knowledge, under every rule of web access.
package crawl

import (
	"cmp"
	"context"

	"tenure/ent"
	entcrawl "tenure/ent/crawl"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/org/brand"
	"tenure/server/work/web"
)

// Job is the kind of job that imports one page, and asks for the next.
const Job = "crawl"

const (
	maxAddresses = 500
	listed       = 10
)

// Start begins an import. It runs with the present rights of whoever began it.
func Start(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, typed string) (*ent.Crawl, error) {
	owner, err := brand.Lock(ctx, tx, who, brandID, actor.KnowledgeManage)
	if err != nil {
		return nil, err
	}
	address, err := web.CleanAddress("address", typed, owner)
	if err != nil {
		return nil, err
	}
	if running, err := tx.Crawl.Query().Where(entcrawl.BrandID(brandID), entcrawl.FinishedAtIsNil()).Exist(ctx); running || err != nil {
		return nil, cmp.Or(err, fault.Conflict("Another import is still running. Wait for it, or stop it."))
	}
	row, err := tx.Crawl.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetOwnerID(who.ID).SetAddress(address).
		SetAddresses([]string{address}).SetProblems(map[string]string{}).Save(ctx)
	if err != nil {
		return nil, err
	}
	event := audit.Event{BrandID: brandID, Action: "knowledge.import_started", SubjectID: row.ID, SubjectName: address}
	return row, cmp.Or(outbox.Add(ctx, tx, Job, row.ID), audit.Record(ctx, tx, who, event))
}

// Stop ends an import. What it has imported stays.
func Stop(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Crawl, error) {
	row, err := db.Found(tx.Crawl.Query().Where(entcrawl.ID(id)).ForUpdate().Only(ctx))
	if err != nil {
		return nil, err
	}
	if err := who.Require(row.BrandID, actor.KnowledgeManage); err != nil || row.FinishedAt != nil {
		return row, err
	}
	live.Touch(tx, row.BrandID)
	return tx.Crawl.UpdateOneID(id).SetFinishedAt(tx.Now).Save(ctx)
}

// List reads a brand's latest imports, newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Crawl, error) {
	if err := who.Require(brandID, actor.KnowledgeManage); err != nil {
		return nil, err
	}
	return conn.Crawl.Query().Where(entcrawl.BrandID(brandID)).Order(ent.Desc(entcrawl.FieldID)).Limit(listed).All(ctx)
}
