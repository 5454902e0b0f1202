-- +goose Up
CREATE TABLE "milestones" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "effect_type" character varying NOT NULL,
  "tool" character varying NOT NULL,
  "title" text NOT NULL,
  "person_id" character varying NULL COLLATE "C",
  "open" boolean NOT NULL DEFAULT false,
  "verdict_ids" jsonb NOT NULL,
  "former_rule" jsonb NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "milestone_member_id_id" ON "milestones" ("member_id", "id");
ALTER TABLE "members" ADD COLUMN "auto_promotion" boolean NOT NULL DEFAULT false;
ALTER TABLE "models" ADD COLUMN "embeds" boolean NOT NULL DEFAULT false;
CREATE TABLE "articles" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "title" text NOT NULL,
  "body" text NOT NULL,
  "published" boolean NOT NULL DEFAULT false,
  "version" bigint NOT NULL,
  "author_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NULL COLLATE "C",
  "file_name" text NULL,
  "updated_at" timestamptz NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "article_brand_id_id" ON "articles" ("brand_id", "id");
CREATE TABLE "citations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "source_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NOT NULL COLLATE "C",
  "entry_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "citation_entry_id_source_id" ON "citations" ("entry_id", "source_id");
CREATE INDEX "citation_source_id_id" ON "citations" ("source_id", "id");
CREATE INDEX "citation_task_id" ON "citations" ("task_id");
CREATE TABLE "instructions" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NULL COLLATE "C",
  "layer" character varying NOT NULL,
  "member_ids" jsonb NOT NULL,
  "enabled" boolean NOT NULL,
  "title" text NOT NULL,
  "text" text NOT NULL,
  "vision" text NOT NULL,
  "personality" text NOT NULL,
  "hard_nos" jsonb NOT NULL,
  "forbidden_phrases" jsonb NOT NULL,
  "forbidden_domains" jsonb NOT NULL,
  "allowed_domains" jsonb NOT NULL,
  "version" bigint NOT NULL,
  "updated_at" timestamptz NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "instruction_brand_id" ON "instructions" ("brand_id");
CREATE INDEX "charge_member_id_day" ON "charges" ("member_id", "day");
CREATE TABLE "passages" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "shelf_id" character varying NOT NULL COLLATE "C",
  "source_id" character varying NOT NULL COLLATE "C",
  "scope" character varying NOT NULL,
  "text" text NOT NULL,
  "words" tsvector NULL,
  "meaning" bytea NULL,
  "meaning_key" character varying NOT NULL DEFAULT '',
  "embed_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "passage_embed_at" ON "passages" ("embed_at") WHERE (embed_at IS NOT NULL);
CREATE INDEX "passage_shelf_id_id" ON "passages" ("shelf_id", "id");
CREATE INDEX "passage_source_id" ON "passages" ("source_id");
CREATE INDEX "passage_words" ON "passages" USING gin ("words") WITH (fastupdate = off);
CREATE TABLE "revisions" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "subject_id" character varying NOT NULL COLLATE "C",
  "version" bigint NOT NULL,
  "author_id" character varying NOT NULL COLLATE "C",
  "content" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "revision_subject_id_version" ON "revisions" ("subject_id", "version");
ALTER TABLE "decisions" DROP CONSTRAINT "decisions_tasks_task", ALTER COLUMN "entry_id" DROP NOT NULL, ALTER COLUMN "task_id" DROP NOT NULL, ADD COLUMN "matter_id" character varying NULL COLLATE "C", ADD
CONSTRAINT "decisions_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE SET NULL;
CREATE INDEX "decision_matter_id" ON "decisions" ("matter_id") WHERE (matter_id IS NOT NULL);
CREATE INDEX "decision_member_id_created_at" ON "decisions" ("member_id", "created_at");
CREATE TABLE "draws" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "effect_id" character varying NOT NULL COLLATE "C",
  "effect_type" character varying NOT NULL,
  "tool" character varying NOT NULL,
  "number" bigint NOT NULL,
  "credit" bigint NOT NULL,
  "drawn" boolean NOT NULL DEFAULT false,
  "verdict_id" character varying NULL COLLATE "C",
  "task_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "draws_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "draw_member_id_effect_type_tool_number" ON "draws" ("member_id", "effect_type", "tool", "number");
CREATE UNIQUE INDEX "draws_effect_id_key" ON "draws" ("effect_id");
CREATE TABLE "lessons" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "is_example" boolean NOT NULL DEFAULT false,
  "text" text NOT NULL,
  "applies_to" text NULL,
  "task_type" character varying NULL,
  "customer_name" text NULL,
  "customer_key" character varying NULL,
  "state" character varying NOT NULL,
  "doubt" character varying NULL,
  "verdict_id" character varying NULL COLLATE "C",
  "contradicts_id" character varying NULL COLLATE "C",
  "person_id" character varying NULL COLLATE "C",
  "decided_at" timestamptz NOT NULL,
  "confirmations" bigint NOT NULL DEFAULT 0,
  "proposed_as" character varying NULL,
  "proposer_id" character varying NULL COLLATE "C",
  "adopted" boolean NOT NULL DEFAULT false,
  "task_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "lessons_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE INDEX "lesson_member_id_confirmations_id" ON "lessons" ("member_id", "confirmations", "id");
CREATE INDEX "lesson_member_id_id" ON "lessons" ("member_id", "id");
CREATE INDEX "lesson_task_id" ON "lessons" ("task_id");
CREATE TABLE "verdicts" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "entry_id" character varying NOT NULL COLLATE "C",
  "work_id" character varying NOT NULL COLLATE "C",
  "effect_id" character varying NULL COLLATE "C",
  "person_id" character varying NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "effect_type" character varying NOT NULL,
  "tool" character varying NOT NULL,
  "remark" text NOT NULL,
  "changes" jsonb NULL,
  "trusted" boolean NOT NULL DEFAULT false,
  "alone" boolean NOT NULL DEFAULT false,
  "echo" boolean NOT NULL DEFAULT false,
  "learn_at" timestamptz NULL,
  "learning" boolean NOT NULL DEFAULT false,
  "tries" bigint NOT NULL DEFAULT 0,
  "outcome" character varying NULL,
  "task_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "verdicts_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "verdict_entry_id" ON "verdicts" ("entry_id");
CREATE INDEX "verdict_learn_at" ON "verdicts" ("learn_at") WHERE (learn_at IS NOT NULL);
CREATE INDEX "verdict_member_id_created_at" ON "verdicts" ("member_id", "created_at");
CREATE INDEX "verdict_member_id_effect_type_tool_id" ON "verdicts" ("member_id", "effect_type", "tool", "id");
