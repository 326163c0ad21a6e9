-- Usernames, the games that feed the fool rate, erased rivals, and role changes that Discord has yet to make.

ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';

ALTER TABLE servers ADD COLUMN worn_given INTEGER NOT NULL DEFAULT 0; -- Discord has given worn_role to worn_by

-- Fool roles that have still to be taken back.
CREATE TABLE role_removals (
    guild BIGINT NOT NULL,
    role BIGINT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (guild, role, person)
) WITHOUT ROWID;

ALTER TABLE standings ADD COLUMN rated INTEGER NOT NULL DEFAULT 0; -- games that a person lost

-- Those are all the games but the draws and the computers' losses.
CREATE TABLE computer_losses AS
SELECT r.guild, s.person, r.season, r.at
FROM results r
JOIN seats fool ON fool.game = r.game AND fool.seat = r.fool
JOIN seats s ON s.game = r.game
WHERE r.people > 1 AND r.fool IS NOT NULL AND r.voided = 0 AND fool.person IS NULL AND s.person > 0;
CREATE INDEX computer_losses_by_person ON computer_losses (guild, person);

UPDATE standings SET rated = CASE WHEN solo = 1 THEN fools ELSE games - draws - (
    SELECT count(*) FROM computer_losses lost
    WHERE lost.guild = standings.guild AND lost.person = standings.person AND CASE standings.period
        WHEN 'all' THEN TRUE
        WHEN 'season' THEN lost.season = standings.era
        ELSE lost.at >= standings.era AND NOT EXISTS (
            SELECT 1 FROM standings later
            WHERE later.guild = standings.guild AND later.period = standings.period
                AND later.era > standings.era AND later.era <= lost.at
        )
    END
) END;

DROP TABLE computer_losses;

-- An erased rival is kept under the negative number that stands in for them.
INSERT INTO rivals (guild, person, rival, games, ahead, fooled)
SELECT r.guild, a.person, b.person, count(*),
    sum(CASE WHEN a.place < b.place THEN 1 ELSE 0 END),
    sum(CASE WHEN r.fool = a.seat AND r.maker = b.seat THEN 1 ELSE 0 END)
FROM seats b
JOIN results r ON r.game = b.game
JOIN seats a ON a.game = b.game
WHERE b.person < 0 AND a.person > 0 AND r.places IS NOT NULL AND r.voided = 0
GROUP BY r.guild, a.person, b.person;
