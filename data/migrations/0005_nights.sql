-- Nights, their titles, and which games were played on one.

CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    plan TEXT NOT NULL, -- its rules, rounds and start, which the next night repeats
    state TEXT, -- null once it is over and its result has been posted
    people TEXT NOT NULL, -- those in its state, each as <id>
    ended DOUBLE PRECISION,
    champion BIGINT, -- a user id, as is the fool; null once erased
    fool BIGINT
);
CREATE INDEX nights_by_server ON nights (guild, ended);

-- A row is written before its game is dealt.
CREATE TABLE night_games (
    game BIGINT PRIMARY KEY,
    night BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    round INTEGER -- null for the final
) WITHOUT ROWID;
CREATE INDEX night_games_by_server ON night_games (guild);
