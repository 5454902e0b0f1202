-- +goose Up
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
ALTER TABLE "files" ADD COLUMN "letter_id" character varying NULL COLLATE "C";
CREATE INDEX "file_letter_id" ON "files" ("letter_id") WHERE (letter_id IS NOT NULL);
ALTER TABLE "operations" ADD COLUMN "customer_fields" jsonb NULL, ADD COLUMN "impersonal" boolean NOT NULL DEFAULT false;
ALTER TABLE "tasks" ADD COLUMN "ticket_number" bigint NULL, ADD COLUMN "confidant_id" character varying NULL COLLATE "C";
CREATE UNIQUE INDEX "task_brand_id_ticket_number" ON "tasks" ("brand_id", "ticket_number") WHERE (ticket_number IS NOT NULL);
CREATE TABLE "accesses" (
  "id" character varying NOT NULL COLLATE "C",
  "created_at" timestamptz NOT NULL,
  "delegation_id" character varying NOT NULL COLLATE "C",
  "action" character varying NOT NULL,
  "task_id" character varying NULL COLLATE "C",
  PRIMARY KEY ("id")
);
CREATE INDEX "access_delegation_id_id" ON "accesses" ("delegation_id", "id");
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
ALTER TABLE "effects" ADD COLUMN "overtaker_id" character varying NULL COLLATE "C", ADD COLUMN "bounce" text NULL;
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
CREATE INDEX "ticket_address" ON "tickets" ("address");
CREATE INDEX "ticket_brand_id_created_at" ON "tickets" ("brand_id", "created_at") WHERE auto_assigned;
CREATE INDEX "ticket_brand_id_id" ON "tickets" ("brand_id", "id");
