-- Games in teams, in which the even seats play the odd and a whole team are the fools.

ALTER TABLE seats ADD COLUMN team_size INTEGER NOT NULL DEFAULT 1; -- computers included
CREATE INDEX seats_in_teams ON seats (person, guild, solo) WHERE team_size > 1;

ALTER TABLE results ADD COLUMN team_news TEXT; -- what the final message said of each fool, as JSON

-- A whole team can wear the fool role, so its wearers move out of `servers`.
CREATE TABLE role_wearers (
    guild BIGINT NOT NULL,
    role BIGINT NOT NULL,
    person BIGINT NOT NULL,
    given INTEGER NOT NULL, -- Discord has given them the role
    PRIMARY KEY (guild, role, person)
) WITHOUT ROWID;
INSERT INTO role_wearers SELECT guild, worn_role, worn_by, worn_given FROM servers WHERE worn_by IS NOT NULL;
UPDATE servers SET worn_role = NULL, worn_by = NULL, worn_given = 0;
