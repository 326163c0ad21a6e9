ALTER TABLE preferences ADD COLUMN direct_messages INTEGER NOT NULL DEFAULT 1;
ALTER TABLE preferences ADD COLUMN auto_throw INTEGER NOT NULL DEFAULT 0;

-- Where each person's direct messages go, since Discord limits how many such channels a bot may open.
CREATE TABLE inboxes (
    person BIGINT PRIMARY KEY,
    channel BIGINT,
    closed_until DOUBLE PRECISION NOT NULL DEFAULT 0 -- they refused one, and are sent none before this time
) WITHOUT ROWID;

-- A game of the Beginner preset, which is on no board.
ALTER TABLE results ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
