-- The daily ending and the weekly post. A day is a date's ordinal, counted from 1 on the first of January of year 1.

-- A person's one scored try at a day's ending, in whichever servers they open it.
CREATE TABLE puzzle_tries (
    person BIGINT NOT NULL,
    day INTEGER NOT NULL,
    choices TEXT NOT NULL DEFAULT '',
    solved INTEGER, -- null until it has been played to its end
    run INTEGER NOT NULL DEFAULT 0, -- the days solved in a row, up to this one
    at DOUBLE PRECISION, -- of its last move
    PRIMARY KEY (person, day)
) WITHOUT ROWID;

-- Who is on which server's board.
CREATE TABLE puzzle_players (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    opened INTEGER NOT NULL, -- the last day whose ending they opened here
    shared INTEGER NOT NULL DEFAULT 0, -- the day whose result they last shared here
    PRIMARY KEY (guild, person)
) WITHOUT ROWID;
CREATE INDEX puzzle_players_by_person ON puzzle_players (person);

ALTER TABLE servers ADD COLUMN weekly_channel BIGINT;
ALTER TABLE servers ADD COLUMN weekly_language TEXT; -- of the admin who named the channel
ALTER TABLE servers ADD COLUMN weekly_done INTEGER NOT NULL DEFAULT 0; -- the Monday of the last week dealt with
ALTER TABLE servers ADD COLUMN weekly_sending DOUBLE PRECISION; -- when a post was sent whose fate is not known
ALTER TABLE servers ADD COLUMN weekly_refusal TEXT; -- Discord's reason, while it refuses the post
