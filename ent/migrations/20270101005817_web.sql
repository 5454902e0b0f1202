-- +goose Up
ALTER TABLE "brands" ADD COLUMN "blocked_domains" jsonb NULL;
CREATE TABLE "crawls" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "owner_id" character varying NOT NULL COLLATE "C",
  "address" text NOT NULL,
  "addresses" jsonb NOT NULL,
  "visited" bigint NOT NULL DEFAULT 0,
  "imported" bigint NOT NULL DEFAULT 0,
  "follows_links" boolean NOT NULL DEFAULT true,
  "cut" boolean NOT NULL DEFAULT false,
  "problems" jsonb NOT NULL,
  "finished_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "crawl_brand_id_id" ON "crawls" ("brand_id", "id");
CREATE TABLE "findings" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "watch_id" character varying NOT NULL COLLATE "C",
  "key" character varying NOT NULL,
  "summary" text NOT NULL,
  "link" text NULL,
  "evidence" text NOT NULL,
  "previous_evidence" text NULL,
  "revision" bigint NOT NULL,
  "seen_at" timestamptz NOT NULL,
  "trail" jsonb NOT NULL,
  "state" character varying NOT NULL,
  "snoozed_until" timestamptz NULL,
  "person_id" character varying NULL COLLATE "C",
  "remark" text NULL,
  "task_id" character varying NULL COLLATE "C",
  "channel_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id")
);
CREATE INDEX "finding_member_id_seen_at" ON "findings" ("member_id", "seen_at");
CREATE INDEX "finding_snoozed_until" ON "findings" ("snoozed_until") WHERE (snoozed_until IS NOT NULL);
CREATE UNIQUE INDEX "finding_watch_id_key" ON "findings" ("watch_id", "key");
CREATE TABLE "visits" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "member_id" character varying NOT NULL COLLATE "C",
  "day" character varying NOT NULL,
  "kind" character varying NOT NULL,
  "task_id" character varying NULL COLLATE "C",
  "chain_id" character varying NULL COLLATE "C",
  "address" text NULL,
  "title" text NULL,
  "links" jsonb NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "visit_chain_id" ON "visits" ("chain_id") WHERE (chain_id IS NOT NULL);
CREATE INDEX "visit_member_id_day" ON "visits" ("member_id", "day");
CREATE TABLE "watches" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "owner_id" character varying NOT NULL COLLATE "C",
  "name" text NULL,
  "source_type" character varying NOT NULL,
  "source" text NOT NULL,
  "arguments" text NOT NULL,
  "threshold" jsonb NULL,
  "criteria" text NULL,
  "cooldown_hours" bigint NOT NULL DEFAULT 0,
  "rhythm" character varying NOT NULL,
  "weekday" bigint NOT NULL,
  "minute" bigint NOT NULL,
  "target" character varying NOT NULL,
  "channel_id" character varying NULL COLLATE "C",
  "paused" boolean NOT NULL DEFAULT false,
  "due_at" timestamptz NULL,
  "lease" character varying NOT NULL DEFAULT '',
  "started" boolean NOT NULL DEFAULT false,
  "fingerprints" bytea NULL,
  "etag" text NOT NULL DEFAULT '',
  "last_modified" text NOT NULL DEFAULT '',
  "checked_at" timestamptz NULL,
  "outcome" character varying NOT NULL DEFAULT '',
  "problem" text NOT NULL DEFAULT '',
  "failures" bigint NOT NULL DEFAULT 0,
  "hit_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "watch_due_at" ON "watches" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "watch_member_id" ON "watches" ("member_id");
-- An upgrade opens no new way out: the members that exist stay off the web until a manager lets them on.
UPDATE "permits" SET "terms" = jsonb_set("terms", '{closed}', coalesce(nullif("terms" -> 'closed', 'null'), '[]') || '["WEB"]') WHERE jsonb_typeof("terms") = 'object';
INSERT INTO "permits" ("id", "created_at", "member_id", "terms") SELECT "id", "created_at", "id", '{"closed": ["WEB"]}' FROM "members" ON CONFLICT DO NOTHING;
