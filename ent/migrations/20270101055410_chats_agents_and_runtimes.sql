-- +goose Up
CREATE TABLE "agents" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "name" character varying NOT NULL,
  "instructions" text NOT NULL,
  "level" character varying NOT NULL,
  "abilities" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "agent_account_id_brand_id" ON "agents" ("account_id", "brand_id");
CREATE TABLE "bridge_arrivals" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "bridge_id" character varying NOT NULL COLLATE "C",
  "key" character varying NOT NULL,
  "sender" character varying NOT NULL,
  "payload" text NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "bridgearrival_bridge_id_key" ON "bridge_arrivals" ("bridge_id", "key");
CREATE INDEX "bridgearrival_created_at" ON "bridge_arrivals" ("created_at");
CREATE INDEX "bridgearrival_sender_id" ON "bridge_arrivals" ("sender", "id");
CREATE TABLE "loans" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "member_id" character varying NOT NULL COLLATE "C",
  "entry_id" character varying NOT NULL COLLATE "C",
  "conversation_id" character varying NOT NULL COLLATE "C",
  "lease" character varying NOT NULL,
  "key_hash" bytea NOT NULL,
  "cost" bigint NOT NULL DEFAULT 0,
  PRIMARY KEY ("id")
);
CREATE INDEX "loan_member_id" ON "loans" ("member_id");
CREATE UNIQUE INDEX "loans_key_hash_key" ON "loans" ("key_hash");
ALTER TABLE "entries" DROP CONSTRAINT "entries_members_member";
ALTER TABLE "members" ADD COLUMN "outside_since" timestamptz NULL;
CREATE TABLE "heads" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "member_id" character varying NOT NULL COLLATE "C",
  "key_hash" bytea NOT NULL,
  "key_made_at" timestamptz NOT NULL,
  "key_maker_id" character varying NOT NULL COLLATE "C",
  "attempts" bigint NOT NULL,
  "seen_at" timestamptz NULL,
  "leased_at" timestamptz NULL,
  "check_asked_at" timestamptz NULL,
  "check_answered_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "heads_key_hash_key" ON "heads" ("key_hash");
CREATE UNIQUE INDEX "heads_member_id_key" ON "heads" ("member_id");
ALTER TABLE "credentials" ADD COLUMN "mcp_only" boolean NOT NULL DEFAULT false;
CREATE TABLE "bridges" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "provider" character varying NOT NULL,
  "enabled" boolean NOT NULL DEFAULT false,
  "origin" character varying NOT NULL,
  "app_id" character varying NULL COLLATE "C",
  "tenant_id" character varying NULL COLLATE "C",
  "tenant_name" text NULL,
  "bot_id" character varying NULL COLLATE "C",
  "sealed" bytea NOT NULL,
  "listens" boolean NOT NULL DEFAULT false,
  "lease" character varying NULL,
  "lease_until" timestamptz NULL,
  "connected" boolean NOT NULL DEFAULT false,
  "heard_at" timestamptz NULL,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "bridge_brand_id_provider" ON "bridges" ("brand_id", "provider");
ALTER TABLE "comments" ADD COLUMN "by_agent" boolean NOT NULL DEFAULT false;
CREATE TABLE "agent_chats" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "agent_id" character varying NOT NULL COLLATE "C",
  "title" text NOT NULL,
  "last_message_at" timestamptz NOT NULL,
  "saw_outside_content" boolean NOT NULL DEFAULT false,
  "saw_private_content" boolean NOT NULL DEFAULT false,
  PRIMARY KEY ("id")
);
CREATE INDEX "agentchat_account_id_brand_id" ON "agent_chats" ("account_id", "brand_id");
CREATE TABLE "bridge_links" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "conversation" character varying NULL,
  "thread" character varying NULL,
  "service_url" character varying NULL,
  "bridge_id" character varying NOT NULL COLLATE "C",
  "user_key" character varying NOT NULL,
  "account_id" character varying NULL COLLATE "C",
  "name" text NOT NULL,
  "address" character varying NULL,
  "hash" bytea NULL,
  "expires_at" timestamptz NULL,
  "linked_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "bridgelink_account_id_bridge_id" ON "bridge_links" ("account_id", "bridge_id");
CREATE UNIQUE INDEX "bridgelink_bridge_id_user_key" ON "bridge_links" ("bridge_id", "user_key");
CREATE TABLE "bridge_posts" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "conversation" character varying NULL,
  "thread" character varying NULL,
  "service_url" character varying NULL,
  "bridge_id" character varying NOT NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "user_key" character varying NOT NULL,
  "account_id" character varying NULL COLLATE "C",
  "task_id" character varying NULL COLLATE "C",
  "comment_id" character varying NULL COLLATE "C",
  "effect_id" character varying NULL COLLATE "C",
  "text" text NULL,
  "state" character varying NOT NULL,
  "due_at" timestamptz NULL,
  "tries" bigint NOT NULL DEFAULT 0,
  "parts_sent" bigint NOT NULL DEFAULT 0,
  "message_key" character varying NULL,
  "shown" character varying NULL,
  "outsiders" jsonb NULL,
  "problem" text NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "bridgepost_bridge_id_id" ON "bridge_posts" ("bridge_id", "id");
CREATE INDEX "bridgepost_due_at" ON "bridge_posts" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "bridgepost_effect_id" ON "bridge_posts" ("effect_id") WHERE (effect_id IS NOT NULL);
CREATE INDEX "bridgepost_task_id" ON "bridge_posts" ("task_id") WHERE (task_id IS NOT NULL);
CREATE TABLE "bridge_threads" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "conversation" character varying NULL,
  "thread" character varying NULL,
  "service_url" character varying NULL,
  "bridge_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NOT NULL COLLATE "C",
  "user_key" character varying NOT NULL,
  "reach" character varying NOT NULL,
  "room" text NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "bridge_threads_task_id_key" ON "bridge_threads" ("task_id");
CREATE INDEX "bridgethread_bridge_id_conversation_thread" ON "bridge_threads" ("bridge_id", "conversation", "thread");
CREATE TABLE "agent_allowances" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "monthly_budget" bigint NOT NULL DEFAULT 0,
  "workspace" jsonb NOT NULL,
  "role_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "agent_allowances_roles_role" FOREIGN KEY ("role_id") REFERENCES "roles" ("id") ON UPDATE NO ACTION ON DELETE CASCADE
);
CREATE UNIQUE INDEX "agentallowance_brand_id_role_id" ON "agent_allowances" ("brand_id", "role_id");
ALTER TABLE "tasks" ADD COLUMN "bridged" boolean NOT NULL DEFAULT false;
ALTER TABLE "effects" DROP CONSTRAINT "effects_tasks_task", ALTER COLUMN "task_id" DROP NOT NULL, ADD
CONSTRAINT "effects_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE SET NULL;
-- An administrator is whoever has every right, so a role that had them all gets the new ones.
UPDATE "roles" SET "rights" = ("rights" - 'KNOWLEDGE_MANAGE' - 'ACCESS_DELEGATE') || '["KNOWLEDGE_MANAGE", "ACCESS_DELEGATE", "AGENTS_UNCONFIRMED"]' WHERE "rights" @> '[
  "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "TEAM_MANAGE", "PEOPLE_MANAGE", "BRAND_MANAGE", "AUDIT_VIEW",
  "MAIL_PROPOSE", "APPROVALS_DECIDE", "CONNECTIONS_MANAGE", "PAY_VIEW"
]';
