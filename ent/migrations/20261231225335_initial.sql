-- +goose Up
CREATE TABLE "outbox_jobs" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "kind" character varying NOT NULL,
  "subject_id" character varying NOT NULL COLLATE "C",
  "resend_at" timestamptz NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "outboxjob_resend_at" ON "outbox_jobs" ("resend_at");
CREATE INDEX "outboxjob_subject_id" ON "outbox_jobs" ("subject_id");
CREATE TABLE "file_contents" (
  "id" character varying NOT NULL COLLATE "C",
  "data" bytea NOT NULL,
  "text" text NULL,
  "cut" boolean NOT NULL DEFAULT false,
  "picture" bytea NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "logins" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "sealed" bytea NOT NULL,
  "renewing_until" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "charges" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "member_id" character varying NULL COLLATE "C",
  "entry_id" character varying NULL COLLATE "C",
  "model_id" character varying NOT NULL COLLATE "C",
  "use_case" character varying NOT NULL,
  "day" character varying NOT NULL,
  "reserved" bigint NOT NULL DEFAULT 0,
  "cost" bigint NOT NULL DEFAULT 0,
  "prompt_tokens" bigint NOT NULL DEFAULT 0,
  "output_tokens" bigint NOT NULL DEFAULT 0,
  "deadline" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "charge_deadline" ON "charges" ("deadline") WHERE (deadline IS NOT NULL);
CREATE INDEX "charge_entry_id" ON "charges" ("entry_id");
CREATE TABLE "mail_servers" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "login_id" character varying NOT NULL COLLATE "C",
  "host" character varying NOT NULL,
  "port" bigint NOT NULL,
  "security" character varying NOT NULL,
  "sign_in" character varying NOT NULL,
  "username" text NULL,
  "from_address" character varying NOT NULL,
  "saver_id" character varying NOT NULL COLLATE "C",
  "origin" character varying NOT NULL,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "mail_servers_brand_id_key" ON "mail_servers" ("brand_id");
CREATE TABLE "installations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "settings" jsonb NOT NULL,
  "key_check" bytea NOT NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "tallies" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "month" character varying NOT NULL,
  "spent" bigint NOT NULL DEFAULT 0,
  "reserved" bigint NOT NULL DEFAULT 0,
  "day" character varying NOT NULL,
  "day_spent" bigint NOT NULL DEFAULT 0,
  "share" bigint NOT NULL DEFAULT 0,
  "share_of" bigint NOT NULL DEFAULT 0,
  "refused_tokens" bigint NOT NULL DEFAULT 0,
  PRIMARY KEY ("id")
);
CREATE INDEX "tally_brand_id_month" ON "tallies" ("brand_id", "month");
CREATE UNIQUE INDEX "tally_member_id_month" ON "tallies" ("member_id", "month");
CREATE TABLE "presences" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "absent_from" character varying NULL,
  "absent_until" character varying NULL,
  "deputy_id" character varying NULL COLLATE "C",
  "mail" character varying NOT NULL DEFAULT 'BATCHED',
  "digest_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "presence_brand_id_account_id" ON "presences" ("brand_id", "account_id");
CREATE TABLE "permits" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "member_id" character varying NOT NULL COLLATE "C",
  "terms" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "permits_member_id_key" ON "permits" ("member_id");
CREATE TABLE "accounts" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "name" character varying NOT NULL,
  "email" character varying NULL,
  "password_hash" character varying NULL,
  "is_ai" boolean NOT NULL DEFAULT false,
  "is_operator" boolean NOT NULL DEFAULT false,
  "language" character varying NOT NULL DEFAULT 'EN',
  "picture_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "accounts_email_key" ON "accounts" ("email");
CREATE TABLE "audit_events" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NULL COLLATE "C",
  "actor_id" character varying NULL COLLATE "C",
  "by_ai" boolean NOT NULL DEFAULT false,
  "action" character varying NOT NULL,
  "subject_id" character varying NOT NULL COLLATE "C",
  "subject_name" text NULL,
  "changes" jsonb NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "auditevent_brand_id_id" ON "audit_events" ("brand_id", "id");
CREATE INDEX "auditevent_subject_id" ON "audit_events" ("subject_id");
CREATE TABLE "notifications" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "account_id" character varying NOT NULL COLLATE "C",
  "brand_id" character varying NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "actor_id" character varying NULL COLLATE "C",
  "task_id" character varying NULL COLLATE "C",
  "member_id" character varying NULL COLLATE "C",
  "detail" text NULL,
  "once_key" character varying NULL,
  "read" boolean NOT NULL DEFAULT false,
  "mail_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "notification_account_id_id" ON "notifications" ("account_id", "id");
CREATE UNIQUE INDEX "notification_account_id_once_key" ON "notifications" ("account_id", "once_key");
CREATE INDEX "notification_mail_at" ON "notifications" ("mail_at") WHERE (mail_at IS NOT NULL);
CREATE TABLE "brands" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "name" character varying NOT NULL,
  "time_zone" character varying NOT NULL,
  "language" character varying NOT NULL,
  "monthly_budget" bigint NULL,
  "hire_monthly_budget" bigint NULL,
  "hire_daily_budget" bigint NULL,
  "hire_tone" text NULL,
  "hire_working_hours" jsonb NULL,
  "notice_english" text NULL,
  "notice_german" text NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "tasks" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "title" text NOT NULL,
  "description" text NULL,
  "status" character varying NOT NULL,
  "type" character varying NOT NULL,
  "priority" character varying NOT NULL,
  "due_date" character varying NULL,
  "private" boolean NOT NULL DEFAULT false,
  "watcher_ids" jsonb NOT NULL,
  "customer_name" text NULL,
  "customer_addresses" jsonb NULL,
  "pay_allower_id" character varying NULL COLLATE "C",
  "pay_opened" boolean NOT NULL DEFAULT false,
  "saw_outside_content" boolean NOT NULL DEFAULT false,
  "hand_overs" bigint NOT NULL DEFAULT 0,
  "idempotency_key" character varying NULL,
  "updated_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "creator_id" character varying NOT NULL COLLATE "C",
  "assignee_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "tasks_accounts_assignee" FOREIGN KEY ("assignee_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE SET NULL,
  CONSTRAINT "tasks_accounts_creator" FOREIGN KEY ("creator_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "tasks_brands_brand" FOREIGN KEY ("brand_id") REFERENCES "brands" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "task_assignee_id_id" ON "tasks" ("assignee_id", "id");
CREATE INDEX "task_brand_id_id" ON "tasks" ("brand_id", "id");
CREATE INDEX "task_brand_id_status_id" ON "tasks" ("brand_id", "status", "id");
CREATE UNIQUE INDEX "task_creator_id_idempotency_key" ON "tasks" ("creator_id", "idempotency_key") WHERE (idempotency_key IS NOT NULL);
CREATE TABLE "comments" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "kind" character varying NOT NULL,
  "body" text NOT NULL,
  "mention_ids" jsonb NOT NULL,
  "author_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "comments_accounts_author" FOREIGN KEY ("author_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "comments_tasks_comments" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "comment_task_id_id" ON "comments" ("task_id", "id");
CREATE TABLE "models" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "protocol" character varying NOT NULL,
  "name" character varying NOT NULL,
  "base_url" text NULL,
  "sealed_key" bytea NULL,
  "context_tokens" bigint NOT NULL,
  "sees_images" boolean NOT NULL DEFAULT false,
  "currency" character varying NOT NULL,
  "input_price" bigint NOT NULL DEFAULT 0,
  "output_price" bigint NOT NULL DEFAULT 0,
  "cache_read_price" bigint NOT NULL DEFAULT 0,
  "cache_write_price" bigint NOT NULL DEFAULT 0,
  "long_from" bigint NOT NULL DEFAULT 0,
  "long_input_price" bigint NOT NULL DEFAULT 0,
  "long_output_price" bigint NOT NULL DEFAULT 0,
  "consented_at" timestamptz NULL,
  "trouble" character varying NULL,
  "trouble_detail" text NULL,
  "trouble_since" timestamptz NULL,
  "retry_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "members" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "standing" character varying NOT NULL,
  "job_title" text NULL,
  "job_description" text NULL,
  "tone" text NULL,
  "language" character varying NULL,
  "workspace" jsonb NOT NULL,
  "responsibilities" jsonb NOT NULL,
  "skills" jsonb NOT NULL,
  "working_hours" jsonb NULL,
  "parallel_tasks" bigint NOT NULL,
  "monthly_budget" bigint NOT NULL DEFAULT 0,
  "daily_budget" bigint NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "supervisor_id" character varying NOT NULL COLLATE "C",
  "model_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "members_accounts_account" FOREIGN KEY ("account_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "members_accounts_supervisor" FOREIGN KEY ("supervisor_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "members_brands_brand" FOREIGN KEY ("brand_id") REFERENCES "brands" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "members_models_model" FOREIGN KEY ("model_id") REFERENCES "models" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE UNIQUE INDEX "member_account_id" ON "members" ("account_id");
CREATE INDEX "member_brand_id_id" ON "members" ("brand_id", "id");
CREATE TABLE "entries" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "requester_id" character varying NOT NULL COLLATE "C",
  "subject_kind" character varying NOT NULL,
  "subject_id" character varying NOT NULL COLLATE "C",
  "occasion" character varying NOT NULL,
  "cause_id" character varying NULL COLLATE "C",
  "priority" bigint NOT NULL DEFAULT 0,
  "due_date" character varying NULL,
  "state" character varying NOT NULL,
  "since" timestamptz NOT NULL,
  "reason" character varying NULL,
  "reason_detail" text NULL,
  "outcome_id" character varying NULL COLLATE "C",
  "feeds_id" character varying NULL COLLATE "C",
  "instructs" boolean NOT NULL DEFAULT false,
  "has_input" boolean NOT NULL DEFAULT false,
  "lease" character varying NULL,
  "lease_until" timestamptz NULL,
  "check_at" timestamptz NULL,
  "not_before" timestamptz NULL,
  "conversation_id" character varying NULL COLLATE "C",
  "sessions" bigint NOT NULL DEFAULT 0,
  "sessions_spent" bigint NOT NULL DEFAULT 0,
  "session_steps" bigint NOT NULL DEFAULT 0,
  "model_calls" bigint NOT NULL DEFAULT 0,
  "fresh_after" character varying NULL,
  "prose_replies" bigint NOT NULL DEFAULT 0,
  "outages" bigint NOT NULL DEFAULT 0,
  "lost_calls" bigint NOT NULL DEFAULT 0,
  "interruptions" bigint NOT NULL DEFAULT 0,
  "member_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "entries_members_member" FOREIGN KEY ("member_id") REFERENCES "members" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "entry_brand_id_id" ON "entries" ("brand_id", "id");
CREATE INDEX "entry_brand_id_state_id" ON "entries" ("brand_id", "state", "id");
CREATE INDEX "entry_check_at" ON "entries" ("check_at") WHERE ((state)::text = 'QUEUED'::text);
CREATE INDEX "entry_feeds_id" ON "entries" ("feeds_id") WHERE (feeds_id IS NOT NULL);
CREATE INDEX "entry_member_id_state_since" ON "entries" ("member_id", "state", "since");
CREATE INDEX "entry_since" ON "entries" ("since") WHERE ((state)::text = 'WORKING'::text);
CREATE INDEX "entry_subject_id_id" ON "entries" ("subject_id", "id");
CREATE UNIQUE INDEX "entry_subject_id_member_id" ON "entries" ("subject_id", "member_id") WHERE (((state)::text = 'QUEUED'::text) OR ((state)::text = 'WORKING'::text) OR ((state)::text = 'WAITING_FOR_REPLY'::text) OR ((state)::text = 'WAITING_FOR_APPROVAL'::text));
CREATE TABLE "preambles" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "system" text NOT NULL,
  "tools" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "conversations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "model_key" character varying NOT NULL,
  "page_size" bigint NOT NULL,
  "entry_id" character varying NOT NULL COLLATE "C",
  "preamble_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "conversations_entries_entry" FOREIGN KEY ("entry_id") REFERENCES "entries" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "conversations_preambles_preamble" FOREIGN KEY ("preamble_id") REFERENCES "preambles" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "conversation_entry_id" ON "conversations" ("entry_id");
CREATE TABLE "credentials" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "kind" character varying NOT NULL,
  "hash" bytea NOT NULL,
  "name" character varying NULL,
  "issuer_id" character varying NULL COLLATE "C",
  "expires_at" timestamptz NULL,
  "last_used_at" timestamptz NULL,
  "account_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "credentials_accounts_account" FOREIGN KEY ("account_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "credential_account_id" ON "credentials" ("account_id");
CREATE UNIQUE INDEX "credentials_hash_key" ON "credentials" ("hash");
CREATE TABLE "decisions" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "member_id" character varying NOT NULL COLLATE "C",
  "entry_id" character varying NOT NULL COLLATE "C",
  "comment_id" character varying NULL COLLATE "C",
  "effect_id" character varying NULL COLLATE "C",
  "closed_at" timestamptz NULL,
  "closed_by" character varying NULL,
  "outcome" character varying NULL,
  "task_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "decisions_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "decision_account_id_brand_id_id" ON "decisions" ("account_id", "brand_id", "id") WHERE (closed_at IS NULL);
CREATE INDEX "decision_task_id" ON "decisions" ("task_id");
CREATE TABLE "effects" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "executor" character varying NOT NULL,
  "tool" character varying NOT NULL,
  "system_id" character varying NOT NULL COLLATE "C",
  "title" text NOT NULL,
  "summary" text NOT NULL,
  "type" character varying NOT NULL,
  "classified" boolean NOT NULL DEFAULT false,
  "bulk" boolean NOT NULL DEFAULT false,
  "arguments" text NOT NULL,
  "proposed" text NULL,
  "call_key" character varying NOT NULL,
  "fingerprint" character varying NOT NULL,
  "rationale" text NOT NULL,
  "recipients" jsonb NOT NULL,
  "new_recipients" jsonb NOT NULL,
  "amount" bigint NULL,
  "currency" character varying NOT NULL,
  "value" bigint NOT NULL DEFAULT 0,
  "approval" character varying NULL,
  "reasons" jsonb NOT NULL,
  "in_charge_id" character varying NULL COLLATE "C",
  "remind_at" timestamptz NULL,
  "escalate_at" timestamptz NULL,
  "expires_at" timestamptz NULL,
  "escalated" boolean NOT NULL DEFAULT false,
  "decider_id" character varying NULL COLLATE "C",
  "decided_at" timestamptz NULL,
  "remark" text NULL,
  "from_now_on" boolean NOT NULL DEFAULT false,
  "state" character varying NOT NULL,
  "due_at" timestamptz NULL,
  "tries" bigint NOT NULL DEFAULT 0,
  "sent_at" timestamptz NULL,
  "settler_id" character varying NULL COLLATE "C",
  "problem" text NULL,
  "result" text NULL,
  "entry_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "effects_entries_entry" FOREIGN KEY ("entry_id") REFERENCES "entries" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "effects_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "effect_brand_id_approval_id" ON "effects" ("brand_id", "approval", "id") WHERE (approval IS NOT NULL);
CREATE INDEX "effect_due_at" ON "effects" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "effect_entry_id" ON "effects" ("entry_id");
CREATE INDEX "effect_member_id_created_at" ON "effects" ("member_id", "created_at");
CREATE INDEX "effect_system_id" ON "effects" ("system_id") WHERE ((state)::text = 'WAITING'::text);
CREATE INDEX "effect_task_id_id" ON "effects" ("task_id", "id");
CREATE TABLE "files" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "comment_id" character varying NULL COLLATE "C",
  "name" text NOT NULL,
  "media_type" character varying NOT NULL,
  "size" bigint NOT NULL,
  "is_picture" boolean NOT NULL DEFAULT false,
  "problem" character varying NULL,
  "expires_at" timestamptz NULL,
  "author_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "files_accounts_author" FOREIGN KEY ("author_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "files_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE INDEX "file_expires_at" ON "files" ("expires_at") WHERE (expires_at IS NOT NULL);
CREATE INDEX "file_task_id" ON "files" ("task_id");
CREATE TABLE "roles" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NULL COLLATE "C",
  "key" character varying NULL,
  "name" character varying NOT NULL,
  "rights" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "roles_key_key" ON "roles" ("key");
CREATE TABLE "teams" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "name" character varying NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "teams_brands_brand" FOREIGN KEY ("brand_id") REFERENCES "brands" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "team_brand_id_name" ON "teams" ("brand_id", "name");
CREATE TABLE "invitations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "inviter_id" character varying NOT NULL COLLATE "C",
  "name" character varying NOT NULL,
  "email" character varying NOT NULL,
  "hash" bytea NOT NULL,
  "expires_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "role_id" character varying NOT NULL COLLATE "C",
  "team_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "invitations_brands_brand" FOREIGN KEY ("brand_id") REFERENCES "brands" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "invitations_roles_role" FOREIGN KEY ("role_id") REFERENCES "roles" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "invitations_teams_team" FOREIGN KEY ("team_id") REFERENCES "teams" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE UNIQUE INDEX "invitation_brand_id_email" ON "invitations" ("brand_id", "email");
CREATE UNIQUE INDEX "invitations_hash_key" ON "invitations" ("hash");
CREATE TABLE "memberships" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "supervisor_id" character varying NULL COLLATE "C",
  "brand_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "role_id" character varying NOT NULL COLLATE "C",
  "team_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "memberships_accounts_account" FOREIGN KEY ("account_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "memberships_brands_brand" FOREIGN KEY ("brand_id") REFERENCES "brands" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "memberships_roles_role" FOREIGN KEY ("role_id") REFERENCES "roles" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "memberships_teams_team" FOREIGN KEY ("team_id") REFERENCES "teams" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE UNIQUE INDEX "membership_account_id_brand_id" ON "memberships" ("account_id", "brand_id");
CREATE INDEX "membership_brand_id" ON "memberships" ("brand_id");
CREATE TABLE "messages" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "position" bigint NOT NULL,
  "role" character varying NOT NULL,
  "text" text NOT NULL,
  "reasoning" text NULL,
  "opaque" bytea NULL,
  "tokens" bigint NOT NULL DEFAULT 0,
  "conversation_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "messages_conversations_conversation" FOREIGN KEY ("conversation_id") REFERENCES "conversations" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "message_conversation_id_position" ON "messages" ("conversation_id", "position");
CREATE TABLE "notes" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "subject_id" character varying NOT NULL COLLATE "C",
  "text" text NOT NULL,
  "shared" boolean NOT NULL,
  "member_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "notes_members_member" FOREIGN KEY ("member_id") REFERENCES "members" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "note_member_id_id" ON "notes" ("member_id", "id");
CREATE TABLE "integrations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "login_id" character varying NOT NULL COLLATE "C",
  "key" character varying NOT NULL,
  "name" character varying NOT NULL,
  "kind" character varying NOT NULL,
  "base_url" text NULL,
  "command" text NULL,
  "document_url" text NULL,
  "modules" jsonb NOT NULL,
  "warnings" jsonb NOT NULL,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "integration_brand_id_key" ON "integrations" ("brand_id", "key");
CREATE TABLE "operations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "name" character varying NOT NULL,
  "title" text NOT NULL,
  "description" text NOT NULL,
  "method" character varying NOT NULL,
  "path" text NOT NULL,
  "definition" bytea NOT NULL,
  "hash" character varying NOT NULL,
  "class" character varying NOT NULL,
  "changed" boolean NOT NULL DEFAULT false,
  "gone" boolean NOT NULL DEFAULT false,
  "recipient_arguments" jsonb NULL,
  "amount_argument" text NULL,
  "amount_in_cents" boolean NOT NULL DEFAULT false,
  "currency" text NULL,
  "currency_argument" text NULL,
  "treatments" jsonb NULL,
  "seen_fields" jsonb NULL,
  "integration_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "operations_integrations_integration" FOREIGN KEY ("integration_id") REFERENCES "integrations" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "operation_integration_id_name" ON "operations" ("integration_id", "name");
CREATE TABLE "steps" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "entry_id" character varying NOT NULL COLLATE "C",
  "position" bigint NOT NULL,
  "call_id" character varying NULL COLLATE "C",
  "tool" text NULL,
  "arguments" text NULL,
  "result" text NOT NULL,
  "picture" bytea NULL,
  "failed" boolean NOT NULL DEFAULT false,
  "open" boolean NOT NULL DEFAULT false,
  "effect_id" character varying NULL COLLATE "C",
  "fingerprint" bigint NOT NULL,
  "message_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "steps_messages_message" FOREIGN KEY ("message_id") REFERENCES "messages" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "step_entry_id_id" ON "steps" ("entry_id", "id");
