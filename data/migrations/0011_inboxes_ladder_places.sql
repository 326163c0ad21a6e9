ALTER TABLE preferences ADD COLUMN direct_messages INTEGER NOT NULL DEFAULT 1;
ALTER TABLE preferences ADD COLUMN auto_throw INTEGER NOT NULL DEFAULT 0;

-- Where each person's direct messages go, since Discord limits how many such channels a bot may open.
CREATE TABLE inboxes (
    person BIGINT PRIMARY KEY,
    channel BIGINT,
    language TEXT,
    closed_until DOUBLE PRECISION NOT NULL DEFAULT 0 -- they refused one, and are sent none before this time
) WITHOUT ROWID;

-- A game of the Beginner preset, which is on no board.
ALTER TABLE results ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;

-- The wins that count on the ladder of computer opponents. They outlive their games, which go with their server.
CREATE TABLE ladder_wins (
    person BIGINT NOT NULL,
    rung INTEGER NOT NULL, -- the opponent's number, from 1
    game BIGINT NOT NULL,
    voided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, rung, game)
) WITHOUT ROWID;
-- Earlier wins count if they were one against one, and the person played them out. Hints were not recorded.
INSERT INTO ladder_wins (person, rung, game, voided)
SELECT s.person, CASE c.level WHEN 'easy' THEN 3 WHEN 'medium' THEN 4 ELSE 6 END, s.game, r.voided
FROM results r
JOIN seats c ON c.game = r.game AND c.seat = r.fool AND c.level IN ('easy', 'medium', 'hard')
JOIN seats s ON s.game = r.game AND s.person > 0
WHERE r.people = 1 AND r.ending = 'played out'
    AND NOT EXISTS (SELECT 1 FROM seats third WHERE third.game = r.game AND third.seat = 2)
    AND NOT EXISTS (
        SELECT 1 FROM moves m
        WHERE m.game = r.game AND m.author = 'computer' AND substr(m.move, 1, 1) = CAST(s.seat AS TEXT)
    );

-- The public message that shows a solo game's result, which Play again takes over.
ALTER TABLE games ADD COLUMN channel BIGINT;
ALTER TABLE games ADD COLUMN message BIGINT;
ALTER TABLE games ADD COLUMN posted DOUBLE PRECISION;

-- The home channel is weekly_channel. A server that has one keeps Mondays only, until an admin asks for more.
ALTER TABLE servers ADD COLUMN daily_since DOUBLE PRECISION; -- when an admin asked for a post every morning
ALTER TABLE servers ADD COLUMN morning_done INTEGER NOT NULL DEFAULT 0; -- the last day dealt with
ALTER TABLE servers ADD COLUMN morning_posted DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN mornings_ignored INTEGER NOT NULL DEFAULT 0; -- posts in a row that nobody acted on
ALTER TABLE servers ADD COLUMN zone_chosen INTEGER NOT NULL DEFAULT 0; -- tells a chosen UTC from the default
CREATE INDEX results_by_time ON results (guild, at);

-- Someone who stops calls keeps their row until the hour since their last call is over.
ALTER TABLE on_call ADD COLUMN wanted INTEGER NOT NULL DEFAULT 1;

-- A day of the puzzle has up to three tries, with a slash between their choices.
ALTER TABLE puzzle_tries ADD COLUMN forgiven INTEGER NOT NULL DEFAULT 0; -- the latest missed day that its run survived

-- A chat, or a server without the bot, has a left_at too, and is kept for as long as people play there.
ALTER TABLE servers ADD COLUMN played_at DOUBLE PRECISION; -- the last table or puzzle while the bot was not a member
