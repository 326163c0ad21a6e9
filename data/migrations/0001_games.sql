-- Tables, games and results. Times are seconds since the Unix epoch, and flags are 0 or 1.

CREATE TABLE servers (
    guild BIGINT PRIMARY KEY,
    games INTEGER NOT NULL DEFAULT 0, -- the number of its latest result
    setup TEXT,
    language TEXT,
    time_zone TEXT NOT NULL DEFAULT 'UTC',
    channels TEXT NOT NULL DEFAULT '[]',
    threads INTEGER NOT NULL DEFAULT 0,
    fool_role BIGINT
) WITHOUT ROWID;

CREATE TABLE open_tables (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    state TEXT NOT NULL,
    game BIGINT,
    set_aside TEXT -- why it is no longer loaded
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    deal TEXT NOT NULL, -- a record with no moves
    setup TEXT NOT NULL,
    started DOUBLE PRECISION NOT NULL
) WITHOUT ROWID;
CREATE INDEX games_by_server ON games (guild, id);

CREATE TABLE seats (
    game BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    guild BIGINT NOT NULL,
    person BIGINT, -- a user id; null for a computer; negative for someone erased
    name TEXT NOT NULL,
    level TEXT,
    solo INTEGER NOT NULL, -- the game has fewer than two people
    number INTEGER, -- the result's; this and the place stay null in a game that is called off
    place INTEGER, -- in order of going out, from 1
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person, guild, solo, number) WHERE person IS NOT NULL;

CREATE TABLE moves (
    game BIGINT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    author TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

CREATE TABLE results (
    guild BIGINT NOT NULL,
    number INTEGER NOT NULL,
    game BIGINT NOT NULL,
    ending TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    people INTEGER NOT NULL,
    places TEXT, -- null when called off
    fool INTEGER, -- a seat, as is the maker
    maker INTEGER,
    epaulettes INTEGER NOT NULL,
    fool_count INTEGER, -- this and the next two are what the final message said
    milestone TEXT,
    figure INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;
CREATE UNIQUE INDEX results_by_game ON results (game);

CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard)
) WITHOUT ROWID;
