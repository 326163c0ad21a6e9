-- Who was last given which fool role. The bot cannot list a role's members, so it has to remember.

ALTER TABLE servers ADD COLUMN worn_role BIGINT;
ALTER TABLE servers ADD COLUMN worn_by BIGINT;
