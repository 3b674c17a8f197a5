-- A database as version 3 of the schema wrote it. Every release must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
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
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',1,'move',-1,'top straw door plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',2,'move',-1,'top straw window plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',3,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',4,'move',-1,'top wood window pot',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',5,'move',-1,'top brick door plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',6,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',7,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',8,'move',-1,'dice window window window roof door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',9,'move',0,'reroll 4',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',10,'move',-1,'dice window window window roof door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',11,'move',0,'reroll 4',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',12,'move',-1,'dice window window window door door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',13,'move',0,'buy wood window new',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',14,'move',0,'buy straw door house 1',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',15,'move',-1,'top straw door pot',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',16,'move',-1,'top wood window plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',17,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',18,'move',-1,'dice roof window roof roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',19,'move',1,'reroll 2',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',20,'move',-1,'dice roof door roof roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',21,'move',1,'reroll 2',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',22,'move',-1,'dice roof window roof roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',23,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',24,'move',-1,'dice door wolf door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',25,'move',0,'reroll 1 3 5',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',26,'move',-1,'dice window wolf roof roof door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',27,'move',0,'reroll 1 5',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',28,'move',-1,'dice window wolf roof roof window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',29,'move',0,'buy straw window house 1',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',30,'move',0,'buy straw roof house 1',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',31,'move',-1,'top straw window pot',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',32,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',33,'move',-1,'dice wolf door roof window window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',34,'move',1,'reroll 2 3',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',35,'move',-1,'dice wolf roof window window window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',36,'move',1,'reroll 2',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',37,'move',-1,'dice wolf door window window window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',38,'move',1,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',39,'move',-1,'top straw window plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',40,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',41,'move',-1,'dice roof door door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',42,'move',0,'reroll 1 4',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',43,'move',-1,'dice wolf door door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',44,'move',0,'reroll 4',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',45,'move',-1,'dice wolf door door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',46,'move',0,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',47,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',48,'move',-1,'dice door roof window window door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',49,'move',1,'reroll 1 2 5',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',50,'move',-1,'dice wolf window window window roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',51,'move',1,'reroll 5',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',52,'move',-1,'dice wolf window window window door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',53,'move',1,'buy wood window house 1',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',54,'move',-1,'top wood window pot',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',55,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',56,'move',-1,'dice roof door door door roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',57,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',58,'move',0,'buy straw roof house 2',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',59,'move',0,'buy wood door new',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',60,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',61,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',62,'move',-1,'dice door window roof window door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',63,'move',1,'reroll 1 3 5',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',64,'move',-1,'dice window window roof window window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',65,'move',1,'reroll 3',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',66,'move',-1,'dice window window wolf window window',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',67,'move',1,'buy brick window house 1',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',68,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',69,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',70,'move',-1,'dice window roof door roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',71,'move',0,'reroll 1 3',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',72,'move',-1,'dice roof roof window roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',73,'move',0,'reroll 3',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',74,'move',-1,'dice roof roof window roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',75,'move',0,'buy brick roof house 3',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',76,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',77,'move',-1,'dice door roof window window roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',78,'move',1,'reroll 1 3 4',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',79,'move',-1,'dice door roof window door roof',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',80,'move',1,'reroll 2 3 5',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',81,'move',-1,'dice door door door door door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',82,'move',1,'buy wood door house 1',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',83,'move',1,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',84,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',85,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',86,'move',-1,'dice wolf window window door door',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',87,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',88,'move',0,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('a88fbc5fb691c56c372cca46',89,'move',0,'buy straw door house 4',NULL,NULL);
CREATE TABLE invitations (
	code VARCHAR NOT NULL,
	table_id VARCHAR NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (code),
	UNIQUE (table_id)
);
CREATE TABLE pigs (
	id VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	made DOUBLE NOT NULL,
	revision INTEGER NOT NULL,
	pig JSON NOT NULL,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "pigs" VALUES('8b5913d666c46998c305cfa6','tablet',1.79858374640608739856e+09,2,'{"id": "8b5913d666c46998c305cfa6", "name": "Zo\u00eb", "colour": 3, "hat": 7, "head_start": 2, "counting": 1, "hints": true, "robots": {"dice": "level2", "chase": "level1"}, "beyond": {"dice": 0, "chase": 0}, "games": ["a88fbc5fb691c56c372cca46"], "houses": [{"id": "a88fbc5fb691-0", "game": "dice", "parts": ["straw door", "wood window pot", "straw window", "straw roof"], "plot": 0}, {"id": "a88fbc5fb691-1", "game": "dice", "parts": ["straw door pot", "straw roof"], "plot": 1}, {"id": "a88fbc5fb691-2", "game": "dice", "parts": ["wood door", "brick roof"], "plot": 2}]}',1.79858374647032594681e+09);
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
INSERT INTO "tables" VALUES('a88fbc5fb691c56c372cca46','dice','{"players": 2, "awards": false, "gentle": false, "empty_stacks": 1, "spinner": {"straw": 3, "wood": 2, "brick": 1}, "flowerpots": {"door": 1, "window": 2, "roof": 0}, "head_start": {}}','{"count_yourself": false, "guided": false, "classroom": 0}','[{"name": "Zo\u00eb", "bot": null, "pig": 0, "open": false, "holder": null, "lent": false, "receipt": null, "own": "8b5913d666c46998c305cfa6", "hat": 7, "counting": null}, {"name": null, "bot": "level1", "pig": 1, "open": false, "holder": null, "lent": false, "receipt": null, "own": null, "hat": null, "counting": null}]','709f35fc9828f9badf1f76d298e90284f9ceb3598067bd8e520b377cbeb732c6',89,0,1,'{"id": "a88fbc5fb691c56c372cca46", "game": "dice", "seats": [{"name": "Zo\u00eb", "bot": null, "pig": 0, "open": false, "lent": false, "own": "8b5913d666c46998c305cfa6", "hat": 7}, {"name": null, "bot": "level1", "pig": 1, "open": false, "lent": false}], "over": true, "stopped": false, "scores": [25, 0], "winners": [0], "to_move": null, "moves": 89, "started": true}',1.79858374645173454279e+09);
CREATE INDEX tables_with_bots_due ON tables (updated) WHERE bot_due = 1;
CREATE INDEX tables_by_age ON tables (is_over, updated);
CREATE INDEX rematches_by_place ON rematches (place);
CREATE INDEX pigs_by_device ON pigs (device);
COMMIT;
