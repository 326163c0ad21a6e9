-- People's own settings, the pings that gather a table, what a rematch inherits, and bars.

CREATE TABLE preferences (
    person BIGINT PRIMARY KEY,
    pictures INTEGER NOT NULL DEFAULT 1,
    card_words INTEGER NOT NULL DEFAULT 0,
    by_suit INTEGER NOT NULL DEFAULT 0,
    invitations INTEGER NOT NULL DEFAULT 1
) WITHOUT ROWID;

-- One row at most. It tells the bot's other processes when to read the preferences again.
CREATE TABLE preferences_revision (
    id INTEGER PRIMARY KEY,
    revision BIGINT NOT NULL
) WITHOUT ROWID;

-- Members who have asked to be pinged by Call players.
CREATE TABLE on_call (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    called_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, person)
) WITHOUT ROWID;
CREATE INDEX on_call_by_person ON on_call (person);

-- The last day's pings that were not accepted.
CREATE TABLE invitations (
    person BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    sender BIGINT, -- null once erased
    declined INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, table_id, at)
) WITHOUT ROWID;
CREATE INDEX invitations_by_sender ON invitations (sender);

-- Who hosted a game, who was waiting for a seat, and who had been removed from its table.
CREATE TABLE company (
    game BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    role TEXT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    language TEXT NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE INDEX company_by_person ON company (person);

CREATE TABLE restrictions (
    guild BIGINT NOT NULL,
    kind TEXT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (guild, kind, person)
) WITHOUT ROWID;

ALTER TABLE admin_log ADD COLUMN member BIGINT; -- whom it was done to; null once erased
