-- A database as version 4 of the schema wrote it. Every release must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE codes (
	digest VARCHAR NOT NULL,
	table_id VARCHAR,
	seat INTEGER,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (digest)
);
CREATE TABLE entries (
	table_id VARCHAR NOT NULL,
	seq INTEGER NOT NULL,
	kind VARCHAR NOT NULL,
	seat INTEGER,
	move VARCHAR,
	chair JSON,
	rematch VARCHAR,
	PRIMARY KEY (table_id, seq),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',1,'move',-1,'top straw door pot',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',2,'move',-1,'top straw window plain',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',3,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',4,'move',-1,'top wood window plain',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',5,'move',-1,'top brick door plain',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',6,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',7,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',8,'move',-1,'dice door window window roof door',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',9,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',10,'move',0,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',11,'move',0,'buy straw door house 1',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',12,'move',-1,'top straw window pot',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',13,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',14,'move',-1,'dice wolf window roof roof window',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',15,'move',1,'reroll 5',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',16,'move',-1,'dice wolf window roof roof window',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',17,'move',1,'reroll 2 3 5',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',18,'move',-1,'dice wolf wolf door roof door',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',19,'move',1,'blow 1 house 1',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',20,'move',-1,'spinner wood',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',21,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',22,'move',-1,'dice roof window wolf door roof',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',23,'move',0,'reroll 2 4',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',24,'move',-1,'dice roof door wolf door roof',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',25,'move',0,'reroll 2 4',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',26,'move',-1,'dice roof roof wolf door roof',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',27,'move',0,'buy straw roof house 1',NULL,NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',28,'seat',0,NULL,'{"name":"Zoë","bot":null,"pig":0,"open":false,"holder":"ac5b853e1d0226fd3dd94d80c15cd8efb6b5007107aec2f1e7a660082cb06d07","lent":false,"receipt":null,"own":"2b2db7559d0b7bfea22767ea","hat":7,"counting":null,"co_host":"ac5b853e1d0226fd3dd94d80c15cd8efb6b5007107aec2f1e7a660082cb06d07"}',NULL);
INSERT INTO "entries" VALUES('33fd3772de3b77e73ac844a8',29,'finish',NULL,NULL,NULL,NULL);
CREATE TABLE invitations (
	code VARCHAR NOT NULL,
	table_id VARCHAR NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (code),
	UNIQUE (table_id)
);
CREATE TABLE knocks (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	holder VARCHAR NOT NULL,
	sitter VARCHAR NOT NULL,
	state VARCHAR NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (table_id, seat, holder)
);
INSERT INTO "knocks" VALUES('33fd3772de3b77e73ac844a8',0,'ac5b853e1d0226fd3dd94d80c15cd8efb6b5007107aec2f1e7a660082cb06d07','None None False None','waiting',1.7987063221386630535e+09);
CREATE TABLE pigs (
	id VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	made DOUBLE NOT NULL,
	revision INTEGER NOT NULL,
	pig JSON NOT NULL,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "pigs" VALUES('2b2db7559d0b7bfea22767ea','tablet',1.79870272187911581988e+09,3,'{"id": "2b2db7559d0b7bfea22767ea", "name": "Zo\u00eb", "colour": 0, "hat": 7, "head_start": 0, "counting": 0, "hints": true, "robots": {"dice": "level2", "chase": "level1"}, "beyond": {"dice": 0, "chase": 0}, "houses": [{"id": "33fd3772de3b-27-8a89ef90", "game": "dice", "parts": ["straw door pot", "straw window", "straw roof"], "plot": 0}]}',1.79870272215711426736e+09);
CREATE TABLE rematches (
	table_id VARCHAR NOT NULL,
	place VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	PRIMARY KEY (table_id)
);
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	game VARCHAR NOT NULL,
	options JSON NOT NULL,
	settings JSON NOT NULL,
	chairs JSON NOT NULL,
	host VARCHAR NOT NULL,
	seq INTEGER NOT NULL,
	bot_due BOOLEAN NOT NULL,
	is_over BOOLEAN NOT NULL,
	summary JSON NOT NULL,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('33fd3772de3b77e73ac844a8','dice','{"players": 2, "awards": false, "gentle": false, "empty_stacks": 1, "spinner": {"straw": 3, "wood": 2, "brick": 1}, "flowerpots": {"door": 1, "window": 2, "roof": 0}, "head_start": {}}','{"count_yourself": false, "guided": false, "classroom": 0}','[{"name": "Zo\u00eb", "bot": null, "pig": 0, "open": false, "holder": null, "lent": false, "receipt": null, "own": "2b2db7559d0b7bfea22767ea", "hat": 7, "counting": null, "co_host": null}, {"name": null, "bot": "level1", "pig": 1, "open": false, "holder": null, "lent": false, "receipt": null, "own": null, "hat": null, "counting": null, "co_host": null}]','b7b2754391dcce68b415257138944bdf487b419c389e647f6e17941947f11dab',29,0,1,'{"id":"33fd3772de3b77e73ac844a8","game":"dice","seats":[{"name":"Zoë","bot":null,"pig":0,"open":false,"lent":false,"own":"2b2db7559d0b7bfea22767ea","hat":7},{"name":null,"bot":"level1","pig":1,"open":false,"lent":false}],"over":true,"stopped":true,"scores":[8,0],"winners":[0],"to_move":null,"moves":27,"started":true}',1.79870272215657091147e+09);
CREATE INDEX tables_with_bots_due ON tables (updated) WHERE bot_due = 1;
CREATE INDEX tables_by_age ON tables (is_over, updated);
CREATE INDEX rematches_by_place ON rematches (place);
CREATE INDEX pigs_by_device ON pigs (device);
COMMIT;
