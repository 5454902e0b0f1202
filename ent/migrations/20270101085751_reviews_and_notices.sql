-- +goose Up
ALTER TABLE "articles" ADD COLUMN "reviewer_id" character varying NULL COLLATE "C", ADD COLUMN "reviewed_at" timestamptz NULL;
ALTER TABLE "bridges" ADD COLUMN "project_channels" jsonb NULL;
ALTER TABLE "operations" ADD COLUMN "message_argument" character varying NULL;
