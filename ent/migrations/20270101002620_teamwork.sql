-- +goose Up
CREATE TABLE "channels" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "creator_id" character varying NOT NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "key" character varying NOT NULL,
  "name" text NULL,
  "topic" text NULL,
  "archived" boolean NOT NULL DEFAULT false,
  "last_post_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "channel_brand_id_kind_key" ON "channels" ("brand_id", "kind", "key");
ALTER TABLE "members" ADD COLUMN "profile_key" character varying NULL, ADD COLUMN "restricted" boolean NOT NULL DEFAULT false, ADD COLUMN "allowed_ids" jsonb NULL;
ALTER TABLE "memberships" ADD COLUMN "job_title" text NULL, ADD COLUMN "responsibilities" jsonb NULL, ADD COLUMN "skills" jsonb NULL;
ALTER TABLE "notifications" ADD COLUMN "post_id" character varying NULL COLLATE "C", ADD COLUMN "routine_id" character varying NULL COLLATE "C";
ALTER TABLE "tasks" ADD COLUMN "requester_id" character varying NULL COLLATE "C", ADD COLUMN "chain_id" character varying NOT NULL DEFAULT '' COLLATE "C", ADD COLUMN "parent_id" character varying NULL COLLATE "C", ADD COLUMN "depth" bigint NOT NULL DEFAULT 0, ADD COLUMN "post_id" character varying NULL COLLATE "C", ADD COLUMN "routine_id" character varying NULL COLLATE "C";
CREATE INDEX "task_chain_id" ON "tasks" ("chain_id");
CREATE TABLE "chains" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "accepted" bigint NOT NULL,
  PRIMARY KEY ("id")
);
DROP INDEX "entry_subject_id_member_id";
ALTER TABLE "entries" ADD COLUMN "chain_id" character varying NULL COLLATE "C", ADD COLUMN "channel_id" character varying NULL COLLATE "C", ADD COLUMN "peer_id" character varying NULL COLLATE "C", ADD COLUMN "question" text NULL, ADD COLUMN "answer" text NULL, ADD COLUMN "saw_outside_content" boolean NOT NULL DEFAULT false, ADD COLUMN "rouses" boolean NOT NULL DEFAULT false;
CREATE INDEX "entry_chain_id" ON "entries" ("chain_id") WHERE (chain_id IS NOT NULL);
CREATE INDEX "entry_channel_id" ON "entries" ("channel_id") WHERE ((channel_id IS NOT NULL) AND (((state)::text = 'QUEUED'::text) OR ((state)::text = 'WORKING'::text) OR ((state)::text = 'WAITING_FOR_REPLY'::text) OR ((state)::text = 'WAITING_FOR_APPROVAL'::text)));
CREATE UNIQUE INDEX "entry_subject_id_member_id_subject_kind" ON "entries" ("subject_id", "member_id", "subject_kind") WHERE (((state)::text = 'QUEUED'::text) OR ((state)::text = 'WORKING'::text) OR ((state)::text = 'WAITING_FOR_REPLY'::text) OR ((state)::text = 'WAITING_FOR_APPROVAL'::text));
CREATE TABLE "dispatches" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "webhook_id" character varying NOT NULL COLLATE "C",
  "event" character varying NOT NULL,
  "task_id" character varying NULL COLLATE "C",
  "payload" text NOT NULL,
  "state" character varying NOT NULL,
  "tries" bigint NOT NULL DEFAULT 0,
  "due_at" timestamptz NULL,
  "tried_at" timestamptz NULL,
  "status" bigint NOT NULL DEFAULT 0,
  "problem" text NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "dispatch_due_at" ON "dispatches" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "dispatch_webhook_id_id" ON "dispatches" ("webhook_id", "id");
CREATE TABLE "firings" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "routine_id" character varying NOT NULL COLLATE "C",
  "key" character varying NOT NULL,
  "cause" character varying NOT NULL,
  "state" character varying NOT NULL,
  "slot_at" timestamptz NULL,
  "due_at" timestamptz NULL,
  "task_id" character varying NULL COLLATE "C",
  "person_id" character varying NULL COLLATE "C",
  "payload" text NULL,
  "problem" text NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "firing_due_at" ON "firings" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "firing_routine_id_id" ON "firings" ("routine_id", "id");
CREATE UNIQUE INDEX "firing_routine_id_key" ON "firings" ("routine_id", "key");
CREATE INDEX "firing_task_id" ON "firings" ("task_id");
CREATE TABLE "routines" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "owner_id" character varying NOT NULL COLLATE "C",
  "name" text NOT NULL,
  "enabled" boolean NOT NULL DEFAULT false,
  "member_id" character varying NULL COLLATE "C",
  "profile_key" character varying NULL,
  "assignment" jsonb NOT NULL,
  "trigger" character varying NOT NULL,
  "terms" jsonb NOT NULL,
  "event" character varying NULL,
  "sealed_secret" bytea NULL,
  "slot_at" timestamptz NULL,
  "due_at" timestamptz NULL,
  "failures" bigint NOT NULL DEFAULT 0,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "routine_brand_id_id" ON "routines" ("brand_id", "id");
CREATE INDEX "routine_due_at" ON "routines" ("due_at") WHERE (due_at IS NOT NULL);
CREATE TABLE "webhooks" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "owner_id" character varying NOT NULL COLLATE "C",
  "name" text NOT NULL,
  "host" character varying NOT NULL,
  "sealed" bytea NOT NULL,
  "events" jsonb NOT NULL,
  "enabled" boolean NOT NULL DEFAULT false,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "webhook_brand_id" ON "webhooks" ("brand_id");
CREATE TABLE "participants" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "account_id" character varying NOT NULL COLLATE "C",
  "read_id" character varying NOT NULL COLLATE "C",
  "channel_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "participants_channels_participants" FOREIGN KEY ("channel_id") REFERENCES "channels" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "participant_account_id" ON "participants" ("account_id");
CREATE UNIQUE INDEX "participant_channel_id_account_id" ON "participants" ("channel_id", "account_id");
CREATE TABLE "posts" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "thread_id" character varying NULL COLLATE "C",
  "author_id" character varying NOT NULL COLLATE "C",
  "body" text NOT NULL,
  "mention_ids" jsonb NOT NULL,
  "entry_id" character varying NULL COLLATE "C",
  "outside" boolean NOT NULL DEFAULT false,
  "idempotency_key" character varying NULL,
  "channel_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "posts_channels_channel" FOREIGN KEY ("channel_id") REFERENCES "channels" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "post_author_id_idempotency_key" ON "posts" ("author_id", "idempotency_key") WHERE (idempotency_key IS NOT NULL);
CREATE INDEX "post_channel_id_id" ON "posts" ("channel_id", "id");
CREATE INDEX "post_thread_id_id" ON "posts" ("thread_id", "id") WHERE (thread_id IS NOT NULL);
-- Each task that exists begins a chain of its own.
UPDATE "tasks" SET "chain_id" = "id";
UPDATE "entries" SET "chain_id" = "subject_id" WHERE "state" <> 'NOTED';
