-- +goose Up
ALTER TABLE "watches" ADD COLUMN "predates_restore" boolean NOT NULL DEFAULT false;
CREATE TABLE "blocks" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "profile_key" character varying NOT NULL,
  "text" text NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "block_brand_id_profile_key" ON "blocks" ("brand_id", "profile_key");
ALTER TABLE "credentials" ADD COLUMN "network_address" character varying NULL, ADD COLUMN "by_provider" boolean NOT NULL DEFAULT false;
CREATE TABLE "backups" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "nightly" boolean NOT NULL DEFAULT false,
  "state" character varying NOT NULL,
  "due_at" timestamptz NULL,
  "ended_at" timestamptz NULL,
  "path" text NULL,
  "size" bigint NOT NULL DEFAULT 0,
  "problem" text NULL,
  PRIMARY KEY ("id")
);
ALTER TABLE "lessons" ADD COLUMN "cues" text NULL;
ALTER TABLE "members" ADD COLUMN "block_keys" jsonb NULL;
ALTER TABLE "memberships" ADD COLUMN "provider_group" character varying NULL;
ALTER TABLE "tasks" ADD COLUMN "erased_at" timestamptz NULL;
ALTER TABLE "chains" ADD COLUMN "predates_restore" boolean NOT NULL DEFAULT false;
CREATE TABLE "privacy_requests" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "kind" character varying NOT NULL,
  "requester_id" character varying NULL COLLATE "C",
  "sealed_subject" bytea NULL,
  "digests" jsonb NULL,
  "progress" jsonb NOT NULL,
  "counts" jsonb NOT NULL,
  "lease" character varying NOT NULL DEFAULT '',
  "due_at" timestamptz NULL,
  "failures" bigint NOT NULL DEFAULT 0,
  "finished_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "privacyrequest_due_at" ON "privacy_requests" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "privacyrequest_kind_id" ON "privacy_requests" ("kind", "id");
ALTER TABLE "installations" ADD COLUMN "sealed_erasure_key" bytea NULL;
CREATE TABLE "blueprints" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "position" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "blueprint_brand_id_id" ON "blueprints" ("brand_id", "id");
CREATE TABLE "identity_providers" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "settings" jsonb NOT NULL,
  "sealed_secret" bytea NOT NULL,
  "tried_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "exams" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "starter_id" character varying NOT NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "state" character varying NOT NULL,
  "reason" character varying NULL,
  "model_id" character varying NOT NULL COLLATE "C",
  "model_name" character varying NOT NULL,
  "model_key" character varying NOT NULL,
  "grader_name" character varying NOT NULL,
  "handbook_version" character varying NULL,
  "case_pass_percent" bigint NOT NULL DEFAULT 0,
  "pass_percent" bigint NOT NULL DEFAULT 0,
  "instruction" text NULL,
  "with_lessons" boolean NOT NULL DEFAULT false,
  "due_at" timestamptz NULL,
  "turn" bigint NOT NULL DEFAULT 0,
  "setbacks" bigint NOT NULL DEFAULT 0,
  "ended_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "exam_due_at" ON "exams" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "exam_member_id_kind_id" ON "exams" ("member_id", "kind", "id");
CREATE TABLE "exam_cases" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "position" bigint NOT NULL,
  "state" character varying NOT NULL,
  "task_id" character varying NULL COLLATE "C",
  "step_id" character varying NULL COLLATE "C",
  "question" jsonb NOT NULL,
  "tool" character varying NULL,
  "answer" text NULL,
  "marks" jsonb NULL,
  "exam_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "exam_cases_exams_exam" FOREIGN KEY ("exam_id") REFERENCES "exams" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "examcase_exam_id_position" ON "exam_cases" ("exam_id", "position");
CREATE INDEX "examcase_task_id" ON "exam_cases" ("task_id");
ALTER TABLE "accounts" ADD COLUMN "deactivated_at" timestamptz NULL;
CREATE TABLE "former_memberships" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "provider_group" text NULL,
  "job_title" text NULL,
  "responsibilities" jsonb NULL,
  "skills" jsonb NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "role_id" character varying NULL COLLATE "C",
  "team_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "former_memberships_accounts_account" FOREIGN KEY ("account_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "former_memberships_brands_brand" FOREIGN KEY ("brand_id") REFERENCES "brands" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "former_memberships_roles_role" FOREIGN KEY ("role_id") REFERENCES "roles" ("id") ON UPDATE NO ACTION ON DELETE SET NULL,
  CONSTRAINT "former_memberships_teams_team" FOREIGN KEY ("team_id") REFERENCES "teams" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE UNIQUE INDEX "formermembership_account_id_brand_id" ON "former_memberships" ("account_id", "brand_id");
CREATE INDEX "formermembership_brand_id" ON "former_memberships" ("brand_id");
CREATE TABLE "identities" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "issuer" character varying NOT NULL,
  "subject" character varying NOT NULL,
  "account_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "identities_accounts_account" FOREIGN KEY ("account_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "identity_account_id" ON "identities" ("account_id");
CREATE UNIQUE INDEX "identity_issuer_subject" ON "identities" ("issuer", "subject");
CREATE TABLE "second_factors" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "sealed_secret" bytea NOT NULL,
  "confirmed_at" timestamptz NULL,
  "last_step" bigint NOT NULL DEFAULT 0,
  "recovery_hashes" bytea NULL,
  "account_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "second_factors_accounts_account" FOREIGN KEY ("account_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "secondfactor_account_id" ON "second_factors" ("account_id");
