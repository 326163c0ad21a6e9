-- What a finished night's titles were worked out from, so that a void or a restore can work them out again.
ALTER TABLE night_games ADD COLUMN voided INTEGER NOT NULL DEFAULT 0; -- the titles are stale while results differs
ALTER TABLE night_games ADD COLUMN notes TEXT; -- JSON by seat: the lot, who left, and whom the computer played for

-- Games that were given up, and who earns nothing by them.

ALTER TABLE seats ADD COLUMN gave_up INTEGER; -- the bout in which they conceded, or stopped playing
ALTER TABLE seats ADD COLUMN earns INTEGER NOT NULL DEFAULT 1;
CREATE INDEX seats_given_up ON seats (person, guild) WHERE gave_up IS NOT NULL;

-- Bouts cannot be counted in SQL, so the games that may have been given up are marked for the recount to replay.
ALTER TABLE results ADD COLUMN unjudged INTEGER NOT NULL DEFAULT 0;
UPDATE results SET unjudged = 1 WHERE places IS NOT NULL AND (ending = 'conceded' OR EXISTS (
    SELECT 1 FROM seats s WHERE s.game = results.game AND s.person IS NOT NULL AND 'person' <> (
        SELECT m.author FROM moves m
        WHERE m.game = s.game AND m.move LIKE s.seat || ' %' AND NOT (m.author = 'clock' AND m.move LIKE '% pass')
        ORDER BY m.number DESC LIMIT 1
    )
));
CREATE INDEX results_unjudged ON results (guild, unjudged, number) WHERE unjudged = 1;
INSERT INTO recounts SELECT guild, 'all', 0 FROM results WHERE unjudged = 1 GROUP BY guild ON CONFLICT DO NOTHING;

-- A random number for each erasure, and nothing about whose it was. A backup that lacks one is from before it.
CREATE TABLE erasures (
    number BIGINT PRIMARY KEY
) WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN season_sending DOUBLE PRECISION; -- as weekly_sending, for a season's end

-- A queue waits for its channel's next table, however that is opened. Null in rows that are older than this.
ALTER TABLE company ADD COLUMN channel BIGINT;
CREATE INDEX company_by_channel ON company (channel);

-- Whole days on which the bot was off, so that nobody could open their endings. They break no streak.
CREATE TABLE days_off (
    first_day INTEGER NOT NULL PRIMARY KEY,
    last_day INTEGER NOT NULL
) WITHOUT ROWID;

ALTER TABLE nights ADD COLUMN set_aside TEXT; -- why its state could not be read. Such a night is never loaded again

-- Skill no longer rises with the number of games played.
UPDATE standings SET skill = CAST(round(40 * mu) AS INTEGER);

-- Each person's figures as the week of their latest game began, from which a board shows who has moved.
ALTER TABLE standings ADD COLUMN week BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN fools_before INTEGER;
ALTER TABLE standings ADD COLUMN rate_before DOUBLE PRECISION;
ALTER TABLE standings ADD COLUMN skill_before INTEGER;
INSERT INTO recounts SELECT guild, period, max(era) FROM standings WHERE period <> 'week' GROUP BY guild, period
    ON CONFLICT DO NOTHING;

-- The first of the games that were played in a row, through Play again or as a match. Null in that first game.
ALTER TABLE games ADD COLUMN sitting BIGINT;
CREATE INDEX games_by_sitting ON games (sitting) WHERE sitting IS NOT NULL;

ALTER TABLE preferences ADD COLUMN reactions INTEGER NOT NULL DEFAULT 1;

ALTER TABLE preferences ADD COLUMN face INTEGER NOT NULL DEFAULT 1;
ALTER TABLE members ADD COLUMN avatar TEXT; -- Discord's hash of it, after 'server/' if it is for this server alone
