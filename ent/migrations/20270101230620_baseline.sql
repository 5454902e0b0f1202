-- +goose Up
CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE TABLE "identity_providers" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "settings" jsonb NOT NULL,
  "sealed_secret" bytea NOT NULL,
  "tried_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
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
  "reviewer_id" character varying NULL COLLATE "C",
  "reviewed_at" timestamptz NULL,
  "updated_at" timestamptz NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "article_brand_id_id" ON "articles" ("brand_id", "id");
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
CREATE INDEX "auditevent_action" ON "audit_events" ("action" varchar_pattern_ops);
CREATE INDEX "auditevent_actor_id_created_at" ON "audit_events" ("actor_id", "created_at");
CREATE INDEX "auditevent_brand_id_created_at_id" ON "audit_events" ("brand_id", "created_at", "id");
CREATE INDEX "auditevent_subject_id" ON "audit_events" ("subject_id");
CREATE INDEX "subject_name_trigrams" ON "audit_events" USING gin ("subject_name" gin_trgm_ops);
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
CREATE TABLE "blocks" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "profile_key" character varying NOT NULL,
  "text" text NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "block_brand_id_profile_key" ON "blocks" ("brand_id", "profile_key");
CREATE TABLE "blueprints" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "position" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "blueprint_brand_id_id" ON "blueprints" ("brand_id", "id");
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
  "predates_restore" boolean NOT NULL DEFAULT false,
  PRIMARY KEY ("id")
);
CREATE INDEX "watch_due_at" ON "watches" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "watch_member_id" ON "watches" ("member_id");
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
  "project_channels" jsonb NULL,
  "lease" character varying NULL,
  "lease_until" timestamptz NULL,
  "connected" boolean NOT NULL DEFAULT false,
  "heard_at" timestamptz NULL,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "bridge_brand_id_provider" ON "bridges" ("brand_id", "provider");
CREATE TABLE "calendars" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "owner_id" character varying NOT NULL COLLATE "C",
  "login_id" character varying NOT NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "name" text NOT NULL,
  "url" text NULL,
  "username" text NULL,
  "time_zone" character varying NOT NULL,
  "may_be_private" boolean NOT NULL DEFAULT false,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "calendar_brand_id_owner_id" ON "calendars" ("brand_id", "owner_id");
CREATE TABLE "categories" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "name" character varying NOT NULL,
  "clues" jsonb NOT NULL,
  "pool_ids" jsonb NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "category_brand_id" ON "categories" ("brand_id");
CREATE TABLE "chains" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "accepted" bigint NOT NULL,
  "predates_restore" boolean NOT NULL DEFAULT false,
  PRIMARY KEY ("id")
);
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
CREATE TABLE "glimpses" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "delegation_id" character varying NOT NULL COLLATE "C",
  "mailbox_id" character varying NOT NULL COLLATE "C",
  "key" character varying NOT NULL,
  "folders" jsonb NOT NULL,
  "received_at" timestamptz NOT NULL,
  "outgoing" boolean NOT NULL DEFAULT false,
  "message_id" character varying NOT NULL COLLATE "C",
  "parents" jsonb NOT NULL,
  "from_name" text NOT NULL,
  "from_address" character varying NOT NULL,
  "recipients" jsonb NOT NULL,
  "copies" jsonb NOT NULL,
  "reply_to" jsonb NOT NULL,
  "subject" text NOT NULL,
  "text" text NOT NULL,
  "attachment_names" jsonb NOT NULL,
  "automatic" character varying NULL,
  "failed_dmarc" boolean NOT NULL DEFAULT false,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "glimpse_delegation_id_mailbox_id_key" ON "glimpses" ("delegation_id", "mailbox_id", "key");
CREATE INDEX "glimpse_delegation_id_received_at" ON "glimpses" ("delegation_id", "received_at");
CREATE INDEX "glimpse_received_at" ON "glimpses" ("received_at");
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
CREATE TABLE "subtotals" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "member_id" character varying NOT NULL COLLATE "C",
  "day" character varying NOT NULL,
  "model_id" character varying NOT NULL COLLATE "C",
  "use_case" character varying NOT NULL,
  "cost" bigint NOT NULL DEFAULT 0,
  "calls" bigint NOT NULL DEFAULT 0,
  "prompt_tokens" bigint NOT NULL DEFAULT 0,
  "output_tokens" bigint NOT NULL DEFAULT 0,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "subtotal_member_id_day_model_id_use_case" ON "subtotals" ("member_id", "day", "model_id", "use_case");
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
CREATE TABLE "delegations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "person_id" character varying NOT NULL COLLATE "C",
  "mailboxes" jsonb NOT NULL,
  "calendar" boolean NOT NULL DEFAULT false,
  "private_folders" jsonb NOT NULL,
  "private_senders" jsonb NOT NULL,
  "revoked_at" timestamptz NULL,
  "revoker_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "delegation_member_id_person_id" ON "delegations" ("member_id", "person_id") WHERE (revoked_at IS NULL);
CREATE INDEX "delegation_person_id" ON "delegations" ("person_id");
CREATE TABLE "desks" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "last_number" bigint NOT NULL DEFAULT 0,
  "relays" jsonb NOT NULL,
  "close_after_days" bigint NULL,
  "daily_limit" bigint NOT NULL,
  PRIMARY KEY ("id")
);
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
CREATE INDEX "passage_words" ON "passages" USING gin ("words");
CREATE TABLE "file_contents" (
  "id" character varying NOT NULL COLLATE "C",
  "data" bytea NOT NULL,
  "text" text NULL,
  "cut" boolean NOT NULL DEFAULT false,
  "picture" bytea NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "notifications" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "account_id" character varying NOT NULL COLLATE "C",
  "brand_id" character varying NULL COLLATE "C",
  "kind" character varying NOT NULL,
  "actor_id" character varying NULL COLLATE "C",
  "task_id" character varying NULL COLLATE "C",
  "member_id" character varying NULL COLLATE "C",
  "post_id" character varying NULL COLLATE "C",
  "routine_id" character varying NULL COLLATE "C",
  "detail" text NULL,
  "once_key" character varying NULL,
  "read" boolean NOT NULL DEFAULT false,
  "mail_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "notification_account_id_id" ON "notifications" ("account_id", "id");
CREATE UNIQUE INDEX "notification_account_id_once_key" ON "notifications" ("account_id", "once_key");
CREATE INDEX "notification_mail_at" ON "notifications" ("mail_at") WHERE (mail_at IS NOT NULL);
CREATE INDEX "notification_unread" ON "notifications" ("account_id", "id") WHERE (NOT read);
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
CREATE INDEX "firing_created_at" ON "firings" ("created_at") WHERE (((state)::text = 'SKIPPED'::text) OR ((state)::text = 'FAILED'::text));
CREATE INDEX "firing_due_at" ON "firings" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "firing_routine_id_id" ON "firings" ("routine_id", "id");
CREATE UNIQUE INDEX "firing_routine_id_key" ON "firings" ("routine_id", "key");
CREATE INDEX "firing_task_id" ON "firings" ("task_id");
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
CREATE TABLE "mailboxes" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "owner_id" character varying NULL COLLATE "C",
  "login_id" character varying NOT NULL COLLATE "C",
  "address" character varying NOT NULL,
  "host" character varying NOT NULL,
  "port" bigint NOT NULL,
  "security" character varying NOT NULL,
  "sign_in" character varying NOT NULL,
  "username" text NULL,
  "smtp_host" character varying NULL,
  "smtp_port" bigint NULL,
  "smtp_security" character varying NULL,
  "may_be_private" boolean NOT NULL DEFAULT false,
  "reads_from" timestamptz NOT NULL,
  "positions" jsonb NULL,
  "check_at" timestamptz NULL,
  "lease" character varying NULL,
  "checked_at" timestamptz NULL,
  "failures" bigint NOT NULL DEFAULT 0,
  "trouble" text NULL,
  "trouble_since" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "mailbox_brand_id" ON "mailboxes" ("brand_id");
CREATE INDEX "mailbox_check_at" ON "mailboxes" ("check_at");
CREATE TABLE "accesses" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "delegation_id" character varying NOT NULL COLLATE "C",
  "action" character varying NOT NULL,
  "task_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id")
);
CREATE INDEX "access_delegation_id_id" ON "accesses" ("delegation_id", "id");
CREATE TABLE "installations" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "settings" jsonb NOT NULL,
  "key_check" bytea NOT NULL,
  "sealed_erasure_key" bytea NULL,
  PRIMARY KEY ("id")
);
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
CREATE TABLE "logins" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "sealed" bytea NOT NULL,
  "renewing_until" timestamptz NULL,
  PRIMARY KEY ("id")
);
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
  "deactivated_at" timestamptz NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "accounts_email_key" ON "accounts" ("email");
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
  "blocked_domains" jsonb NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE "tasks" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "requester_id" character varying NULL COLLATE "C",
  "chain_id" character varying NOT NULL DEFAULT '' COLLATE "C",
  "parent_id" character varying NULL COLLATE "C",
  "depth" bigint NOT NULL DEFAULT 0,
  "post_id" character varying NULL COLLATE "C",
  "routine_id" character varying NULL COLLATE "C",
  "ticket_number" bigint NULL,
  "bridged" boolean NOT NULL DEFAULT false,
  "confidant_id" character varying NULL COLLATE "C",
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
  "erased_at" timestamptz NULL,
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
CREATE UNIQUE INDEX "task_brand_id_ticket_number" ON "tasks" ("brand_id", "ticket_number") WHERE (ticket_number IS NOT NULL);
CREATE INDEX "task_chain_id" ON "tasks" ("chain_id");
CREATE UNIQUE INDEX "task_creator_id_idempotency_key" ON "tasks" ("creator_id", "idempotency_key") WHERE (idempotency_key IS NOT NULL);
CREATE INDEX "title_trigrams" ON "tasks" USING gin ("title" gin_trgm_ops, "description" gin_trgm_ops, "customer_name" gin_trgm_ops);
CREATE TABLE "comments" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "kind" character varying NOT NULL,
  "body" text NOT NULL,
  "mention_ids" jsonb NOT NULL,
  "by_agent" boolean NOT NULL DEFAULT false,
  "author_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "comments_accounts_author" FOREIGN KEY ("author_id") REFERENCES "accounts" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "comments_tasks_comments" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "body_trigrams" ON "comments" USING gin ("body" gin_trgm_ops);
CREATE INDEX "comment_task_id_id" ON "comments" ("task_id", "id");
CREATE TABLE "entries" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "account_id" character varying NOT NULL COLLATE "C",
  "requester_id" character varying NOT NULL COLLATE "C",
  "subject_kind" character varying NOT NULL,
  "subject_id" character varying NOT NULL COLLATE "C",
  "chain_id" character varying NULL COLLATE "C",
  "channel_id" character varying NULL COLLATE "C",
  "peer_id" character varying NULL COLLATE "C",
  "question" text NULL,
  "answer" text NULL,
  "saw_outside_content" boolean NOT NULL DEFAULT false,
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
  "rouses" boolean NOT NULL DEFAULT false,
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
  PRIMARY KEY ("id")
);
CREATE INDEX "entry_brand_id_id" ON "entries" ("brand_id", "id");
CREATE INDEX "entry_brand_id_state_id" ON "entries" ("brand_id", "state", "id");
CREATE INDEX "entry_chain_id" ON "entries" ("chain_id") WHERE (chain_id IS NOT NULL);
CREATE INDEX "entry_channel_id" ON "entries" ("channel_id") WHERE ((channel_id IS NOT NULL) AND (((state)::text = 'QUEUED'::text) OR ((state)::text = 'WORKING'::text) OR ((state)::text = 'WAITING_FOR_REPLY'::text) OR ((state)::text = 'WAITING_FOR_APPROVAL'::text)));
CREATE INDEX "entry_check_at" ON "entries" ("check_at") WHERE ((state)::text = 'QUEUED'::text);
CREATE INDEX "entry_feeds_id" ON "entries" ("feeds_id") WHERE (feeds_id IS NOT NULL);
CREATE INDEX "entry_member_id_id" ON "entries" ("member_id", "id");
CREATE INDEX "entry_member_id_state_since_subject_kind" ON "entries" ("member_id", "state", "since", "subject_kind");
CREATE INDEX "entry_since" ON "entries" ("since") WHERE ((state)::text = 'WORKING'::text);
CREATE INDEX "entry_subject_id_id" ON "entries" ("subject_id", "id");
CREATE UNIQUE INDEX "entry_subject_id_member_id_subject_kind" ON "entries" ("subject_id", "member_id", "subject_kind") WHERE (((state)::text = 'QUEUED'::text) OR ((state)::text = 'WORKING'::text) OR ((state)::text = 'WAITING_FOR_REPLY'::text) OR ((state)::text = 'WAITING_FOR_APPROVAL'::text));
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
CREATE INDEX "conversation_preamble_id" ON "conversations" ("preamble_id");
CREATE TABLE "credentials" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "kind" character varying NOT NULL,
  "hash" bytea NOT NULL,
  "name" character varying NULL,
  "issuer_id" character varying NULL COLLATE "C",
  "expires_at" timestamptz NULL,
  "last_used_at" timestamptz NULL,
  "network_address" character varying NULL,
  "by_provider" boolean NOT NULL DEFAULT false,
  "mcp_only" boolean NOT NULL DEFAULT false,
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
  "entry_id" character varying NULL COLLATE "C",
  "comment_id" character varying NULL COLLATE "C",
  "effect_id" character varying NULL COLLATE "C",
  "matter_id" character varying NULL COLLATE "C",
  "closed_at" timestamptz NULL,
  "closed_by" character varying NULL,
  "outcome" character varying NULL,
  "task_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "decisions_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE INDEX "decision_account_id_brand_id_id" ON "decisions" ("account_id", "brand_id", "id") WHERE (closed_at IS NULL);
CREATE INDEX "decision_matter_id" ON "decisions" ("matter_id") WHERE (matter_id IS NOT NULL);
CREATE INDEX "decision_member_id_created_at" ON "decisions" ("member_id", "created_at");
CREATE INDEX "decision_task_id" ON "decisions" ("task_id");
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
CREATE INDEX "draw_task_id" ON "draws" ("task_id");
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
  "overtaker_id" character varying NULL COLLATE "C",
  "state" character varying NOT NULL,
  "due_at" timestamptz NULL,
  "tries" bigint NOT NULL DEFAULT 0,
  "sent_at" timestamptz NULL,
  "settler_id" character varying NULL COLLATE "C",
  "problem" text NULL,
  "result" text NULL,
  "bounce" text NULL,
  "entry_id" character varying NOT NULL COLLATE "C",
  "task_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "effects_entries_entry" FOREIGN KEY ("entry_id") REFERENCES "entries" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION,
  CONSTRAINT "effects_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE INDEX "effect_brand_id_approval_id" ON "effects" ("brand_id", "approval", "id") WHERE (approval IS NOT NULL);
CREATE INDEX "effect_due_at" ON "effects" ("due_at") WHERE (due_at IS NOT NULL);
CREATE INDEX "effect_entry_id" ON "effects" ("entry_id");
CREATE INDEX "effect_member_id_created_at" ON "effects" ("member_id", "created_at");
CREATE INDEX "effect_system_id" ON "effects" ("system_id") WHERE ((state)::text = 'WAITING'::text);
CREATE INDEX "effect_task_id_id" ON "effects" ("task_id", "id");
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
CREATE TABLE "files" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "comment_id" character varying NULL COLLATE "C",
  "letter_id" character varying NULL COLLATE "C",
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
CREATE INDEX "file_letter_id" ON "files" ("letter_id") WHERE (letter_id IS NOT NULL);
CREATE INDEX "file_task_id" ON "files" ("task_id");
CREATE TABLE "teams" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "name" character varying NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "teams_brands_brand" FOREIGN KEY ("brand_id") REFERENCES "brands" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "team_brand_id_name" ON "teams" ("brand_id", "name");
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
CREATE TABLE "lessons" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "member_id" character varying NOT NULL COLLATE "C",
  "is_example" boolean NOT NULL DEFAULT false,
  "text" text NOT NULL,
  "applies_to" text NULL,
  "cues" text NULL,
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
CREATE TABLE "letters" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "key" character varying NOT NULL,
  "state" character varying NOT NULL,
  "author_id" character varying NULL COLLATE "C",
  "message_id" character varying NOT NULL COLLATE "C",
  "parents" jsonb NOT NULL,
  "from_name" text NOT NULL,
  "from_address" character varying NOT NULL,
  "sender_key" character varying NOT NULL,
  "recipients" jsonb NOT NULL,
  "reply_to" jsonb NOT NULL,
  "relay" character varying NULL,
  "subject" text NOT NULL,
  "text" text NOT NULL,
  "full_text" text NULL,
  "left_out" jsonb NULL,
  "failed_dmarc" boolean NOT NULL DEFAULT false,
  "opened_ticket" boolean NOT NULL DEFAULT false,
  "hold" character varying NULL,
  "problem" text NULL,
  "bounce" text NULL,
  "task_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "letters_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE SET NULL
);
CREATE INDEX "letter_brand_id_id" ON "letters" ("brand_id", "id") WHERE ((state)::text = 'HELD'::text);
CREATE UNIQUE INDEX "letter_brand_id_key" ON "letters" ("brand_id", "key");
CREATE INDEX "letter_brand_id_message_id" ON "letters" ("brand_id", "message_id");
CREATE INDEX "letter_brand_id_sender_key_created_at" ON "letters" ("brand_id", "sender_key", "created_at");
CREATE INDEX "letter_task_id_id" ON "letters" ("task_id", "id");
CREATE INDEX "text_trigrams" ON "letters" USING gin ("text" gin_trgm_ops);
CREATE TABLE "models" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "protocol" character varying NOT NULL,
  "name" character varying NOT NULL,
  "base_url" text NULL,
  "sealed_key" bytea NULL,
  "context_tokens" bigint NOT NULL,
  "sees_images" boolean NOT NULL DEFAULT false,
  "embeds" boolean NOT NULL DEFAULT false,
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
  "profile_key" character varying NULL,
  "block_keys" jsonb NULL,
  "job_title" text NULL,
  "job_description" text NULL,
  "tone" text NULL,
  "language" character varying NULL,
  "workspace" jsonb NOT NULL,
  "responsibilities" jsonb NOT NULL,
  "skills" jsonb NOT NULL,
  "working_hours" jsonb NULL,
  "parallel_tasks" bigint NOT NULL,
  "outside_since" timestamptz NULL,
  "monthly_budget" bigint NOT NULL DEFAULT 0,
  "daily_budget" bigint NULL,
  "auto_promotion" boolean NOT NULL DEFAULT false,
  "restricted" boolean NOT NULL DEFAULT false,
  "allowed_ids" jsonb NULL,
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
CREATE TABLE "memberships" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "supervisor_id" character varying NULL COLLATE "C",
  "job_title" text NULL,
  "responsibilities" jsonb NULL,
  "skills" jsonb NULL,
  "provider_group" character varying NULL,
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
  "message_argument" character varying NULL,
  "amount_argument" text NULL,
  "amount_in_cents" boolean NOT NULL DEFAULT false,
  "currency" text NULL,
  "currency_argument" text NULL,
  "treatments" jsonb NULL,
  "seen_fields" jsonb NULL,
  "customer_fields" jsonb NULL,
  "impersonal" boolean NOT NULL DEFAULT false,
  "integration_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "operations_integrations_integration" FOREIGN KEY ("integration_id") REFERENCES "integrations" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE UNIQUE INDEX "operation_integration_id_name" ON "operations" ("integration_id", "name");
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
CREATE INDEX "step_message_id" ON "steps" ("message_id");
CREATE TABLE "tickets" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "brand_id" character varying NOT NULL COLLATE "C",
  "category_id" character varying NOT NULL COLLATE "C",
  "address" character varying NOT NULL,
  "answered_at" timestamptz NULL,
  "failed_dmarc" boolean NOT NULL DEFAULT false,
  "auto_assigned" boolean NOT NULL DEFAULT false,
  "task_id" character varying NOT NULL COLLATE "C",
  PRIMARY KEY ("id"),
  CONSTRAINT "tickets_tasks_task" FOREIGN KEY ("task_id") REFERENCES "tasks" ("id") ON UPDATE NO ACTION ON DELETE NO ACTION
);
CREATE INDEX "address_trigrams" ON "tickets" USING gin ("address" gin_trgm_ops);
CREATE INDEX "ticket_address" ON "tickets" ("address");
CREATE INDEX "ticket_brand_id_created_at" ON "tickets" ("brand_id", "created_at") WHERE auto_assigned;
CREATE INDEX "ticket_brand_id_id" ON "tickets" ("brand_id", "id");
CREATE UNIQUE INDEX "ticket_task_id" ON "tickets" ("task_id");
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
CREATE INDEX "verdict_member_id_effect_type_tool_id_kind" ON "verdicts" ("member_id", "effect_type", "tool", "id", "kind");
CREATE INDEX "verdict_task_id" ON "verdicts" ("task_id");
