-- +goose Up
PRAGMA application_id = 1397769292; -- "SPDL"

-- Bodies are JSON. Times are Unix seconds. A revision rises with every write, so that two windows cannot overwrite each other.
-- Ids are never reused, because duels remember their casters by them.
CREATE TABLE casters (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 1,
    body     TEXT NOT NULL,
    deleted  INTEGER
) STRICT;

CREATE TABLE challenges (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 1,
    system   TEXT NOT NULL,
    body     TEXT NOT NULL
) STRICT;

CREATE TABLE duels (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 1,
    -- head is the position of the current step; the steps after it wait for a redo.
    head     INTEGER NOT NULL,
    summary  TEXT NOT NULL,
    masks    TEXT NOT NULL,
    -- aftermath is the changes that are on the casters' sheets.
    aftermath TEXT NOT NULL DEFAULT 'null',
    notes    TEXT NOT NULL DEFAULT '',
    -- day is the campaign's own, when the duel began.
    day      INTEGER NOT NULL,
    started  INTEGER NOT NULL,
    played   INTEGER NOT NULL,
    deleted  INTEGER
) STRICT;

-- The lobby lists these at every launch.
CREATE INDEX paused_duels ON duels (played, id) WHERE deleted IS NULL AND summary ->> '$.outcome' IS NULL;

CREATE TABLE steps (
    duel     INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    position INTEGER NOT NULL,
    body     TEXT NOT NULL,
    -- draft is what the GM has typed toward the step after this one.
    draft    TEXT,
    PRIMARY KEY (duel, position)
) STRICT;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;
