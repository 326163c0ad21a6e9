-- The end of a season, until it has been announced.

ALTER TABLE servers ADD COLUMN season_owed INTEGER;
ALTER TABLE servers ADD COLUMN season_channel BIGINT; -- where the admin ended it
ALTER TABLE servers ADD COLUMN season_language TEXT;
