-- +goose Up
-- A constructor's number changes when another is added above it. Only the scripts can tell the signatures
-- of the sets that are stored already, so the workbench fills those in.
ALTER TABLE input_sets ADD COLUMN signature TEXT NOT NULL DEFAULT '';
