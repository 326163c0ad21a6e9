-- What a finished night's titles were worked out from, so that a void or a restore can work them out again.
ALTER TABLE night_games ADD COLUMN voided INTEGER NOT NULL DEFAULT 0; -- the titles are stale while results differs
ALTER TABLE night_games ADD COLUMN notes TEXT; -- JSON by seat: the lot, who left, and whom the computer played for
