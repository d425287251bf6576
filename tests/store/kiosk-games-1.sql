BEGIN TRANSACTION;
CREATE TABLE formats (name TEXT PRIMARY KEY, version INTEGER NOT NULL);
INSERT INTO "formats" VALUES('kiosk_games',1);
CREATE TABLE kiosk_games (id TEXT PRIMARY KEY, day TEXT NOT NULL, kind TEXT NOT NULL, game TEXT NOT NULL, deals INTEGER NOT NULL, finished REAL, total INTEGER, initials TEXT);
INSERT INTO "kiosk_games" VALUES('6eb3c7700327d934','2026-05-01','real','skat-simple',3,1.79850577830468893051e+09,96,'EVA');
INSERT INTO "kiosk_games" VALUES('76a4b9f07e5b1bf4','2026-05-01','first','skat-simple',3,NULL,NULL,NULL);
CREATE INDEX kiosk_games_by_day ON kiosk_games (day);
COMMIT;
