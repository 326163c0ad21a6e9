-- Boards, seasons, voided games and the admin log. Standings and rivals can always be rebuilt from results.

ALTER TABLE servers ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN revision INTEGER NOT NULL DEFAULT 0; -- rises when history changes under a recount
ALTER TABLE servers ADD COLUMN left_at DOUBLE PRECISION;
ALTER TABLE servers ADD COLUMN purging INTEGER NOT NULL DEFAULT 0;

ALTER TABLE results ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_with_a_fool ON results (guild, number) WHERE people > 1 AND fool IS NOT NULL;

CREATE TABLE members (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL, -- the latest
    PRIMARY KEY (guild, person)
) WITHOUT ROWID;

CREATE TABLE standings (
    guild BIGINT NOT NULL,
    period TEXT NOT NULL,
    era BIGINT NOT NULL, -- a season's number, the instant at which a month or week begins, or 0 for all time
    solo INTEGER NOT NULL,
    person BIGINT NOT NULL,
    games INTEGER NOT NULL,
    fools INTEGER NOT NULL,
    chance INTEGER NOT NULL, -- the fools that chance would give, in sixtieths
    draws INTEGER NOT NULL,
    first_out INTEGER NOT NULL,
    epaulettes INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    longest_streak INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    skill INTEGER NOT NULL,
    PRIMARY KEY (guild, period, era, solo, person)
) WITHOUT ROWID;

CREATE TABLE rivals (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    rival BIGINT NOT NULL,
    games INTEGER NOT NULL,
    ahead INTEGER NOT NULL, -- games in which the person went out before the rival
    fooled INTEGER NOT NULL, -- games in which the rival made the person the fool
    PRIMARY KEY (guild, person, rival)
) WITHOUT ROWID;

-- Boards that are waiting to be counted again from the results.
CREATE TABLE recounts (
    guild BIGINT NOT NULL,
    period TEXT NOT NULL,
    era BIGINT NOT NULL, -- for a month or week, any instant within it
    PRIMARY KEY (guild, period, era)
) WITHOUT ROWID;

CREATE TABLE admin_log (
    guild BIGINT NOT NULL,
    number INTEGER NOT NULL,
    person BIGINT, -- null once erased
    at DOUBLE PRECISION NOT NULL,
    action TEXT NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;
CREATE INDEX admin_log_by_person ON admin_log (person);

INSERT INTO members
SELECT s.guild, s.person, s.name
FROM seats s
JOIN (SELECT person, max(game) AS game FROM seats WHERE person > 0 GROUP BY person, guild) latest
    ON latest.game = s.game AND latest.person = s.person;

INSERT INTO rivals
SELECT r.guild, a.person, b.person, count(*),
    sum(CASE WHEN a.place < b.place THEN 1 ELSE 0 END),
    sum(CASE WHEN r.fool = a.seat AND r.maker = b.seat THEN 1 ELSE 0 END)
FROM results r
JOIN seats a ON a.game = r.game
JOIN seats b ON b.game = r.game AND b.seat <> a.seat
WHERE r.places IS NOT NULL AND a.person > 0 AND b.person > 0
GROUP BY r.guild, a.person, b.person;

-- Ratings cannot be computed in SQL, so the standings are left to a recount.
INSERT INTO recounts SELECT guild, 'all', 0 FROM results GROUP BY guild;
INSERT INTO recounts SELECT guild, 'season', 1 FROM results GROUP BY guild;
INSERT INTO recounts SELECT guild, 'month', CAST(round(max(at) - 0.4999) AS BIGINT) FROM results GROUP BY guild;
INSERT INTO recounts SELECT guild, 'week', CAST(round(max(at) - 0.4999) AS BIGINT) FROM results GROUP BY guild;
