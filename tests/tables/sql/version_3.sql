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
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',1,'move',-1,'top straw door plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',2,'move',-1,'top straw window plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',3,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',4,'move',-1,'top wood window pot',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',5,'move',-1,'top brick door plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',6,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',7,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',8,'move',-1,'dice window window window roof door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',9,'move',0,'reroll 4',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',10,'move',-1,'dice window window window roof door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',11,'move',0,'reroll 4',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',12,'move',-1,'dice window window window door door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',13,'move',0,'buy wood window new',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',14,'move',0,'buy straw door house 1',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',15,'move',-1,'top straw door pot',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',16,'move',-1,'top wood window plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',17,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',18,'move',-1,'dice roof window roof roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',19,'move',1,'reroll 2',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',20,'move',-1,'dice roof door roof roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',21,'move',1,'reroll 2',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',22,'move',-1,'dice roof window roof roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',23,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',24,'move',-1,'dice door wolf door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',25,'move',0,'reroll 1 3 5',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',26,'move',-1,'dice window wolf roof roof door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',27,'move',0,'reroll 1 5',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',28,'move',-1,'dice window wolf roof roof window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',29,'move',0,'buy straw window house 1',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',30,'move',0,'buy straw roof house 1',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',31,'move',-1,'top straw window pot',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',32,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',33,'move',-1,'dice wolf door roof window window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',34,'move',1,'reroll 2 3',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',35,'move',-1,'dice wolf roof window window window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',36,'move',1,'reroll 2',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',37,'move',-1,'dice wolf door window window window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',38,'move',1,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',39,'move',-1,'top straw window plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',40,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',41,'move',-1,'dice roof door door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',42,'move',0,'reroll 1 4',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',43,'move',-1,'dice wolf door door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',44,'move',0,'reroll 4',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',45,'move',-1,'dice wolf door door roof window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',46,'move',0,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',47,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',48,'move',-1,'dice door roof window window door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',49,'move',1,'reroll 1 2 5',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',50,'move',-1,'dice wolf window window window roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',51,'move',1,'reroll 5',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',52,'move',-1,'dice wolf window window window door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',53,'move',1,'buy wood window house 1',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',54,'move',-1,'top wood window pot',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',55,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',56,'move',-1,'dice roof door door door roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',57,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',58,'move',0,'buy straw roof house 2',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',59,'move',0,'buy wood door new',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',60,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',61,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',62,'move',-1,'dice door window roof window door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',63,'move',1,'reroll 1 3 5',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',64,'move',-1,'dice window window roof window window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',65,'move',1,'reroll 3',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',66,'move',-1,'dice window window wolf window window',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',67,'move',1,'buy brick window house 1',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',68,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',69,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',70,'move',-1,'dice window roof door roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',71,'move',0,'reroll 1 3',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',72,'move',-1,'dice roof roof window roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',73,'move',0,'reroll 3',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',74,'move',-1,'dice roof roof window roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',75,'move',0,'buy brick roof house 3',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',76,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',77,'move',-1,'dice door roof window window roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',78,'move',1,'reroll 1 3 4',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',79,'move',-1,'dice door roof window door roof',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',80,'move',1,'reroll 2 3 5',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',81,'move',-1,'dice door door door door door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',82,'move',1,'buy wood door house 1',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',83,'move',1,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',84,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',85,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',86,'move',-1,'dice wolf window window door door',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',87,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',88,'move',0,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('73bd6f075c57e93b3c0eaec3',89,'move',0,'buy straw door house 4',NULL,NULL);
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
INSERT INTO "pigs" VALUES('165c2111d6b054dafef1ddb1','tablet',1.79857978554432487491e+09,2,'{"id": "165c2111d6b054dafef1ddb1", "name": "Zo\u00eb", "colour": 3, "hat": 7, "head_start": 2, "counting": 1, "hints": true, "robots": {"dice": "level2", "chase": "level1"}, "games": ["73bd6f075c57e93b3c0eaec3"], "houses": [{"id": "73bd6f075c57-0", "game": "dice", "parts": ["straw door", "wood window pot", "straw window", "straw roof"], "plot": 0}, {"id": "73bd6f075c57-1", "game": "dice", "parts": ["straw door pot", "straw roof"], "plot": 1}, {"id": "73bd6f075c57-2", "game": "dice", "parts": ["wood door", "brick roof"], "plot": 2}]}',1.79857978558285331724e+09);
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
INSERT INTO "tables" VALUES('73bd6f075c57e93b3c0eaec3','dice','{"players": 2, "awards": false, "gentle": false, "empty_stacks": 1, "spinner": {"straw": 3, "wood": 2, "brick": 1}, "flowerpots": {"door": 1, "window": 2, "roof": 0}, "head_start": {}}','{"count_yourself": false, "guided": false, "classroom": 0}','[{"name": "Zo\u00eb", "bot": null, "pig": 0, "open": false, "holder": null, "lent": false, "receipt": null, "own": "165c2111d6b054dafef1ddb1", "hat": 7, "counting": null}, {"name": null, "bot": "level1", "pig": 1, "open": false, "holder": null, "lent": false, "receipt": null, "own": null, "hat": null, "counting": null}]','e3daf8e24c042aa868d65c0a0a2cd83eb4b4dd138835c08298f8c346ab0c8104',89,0,1,'{"id": "73bd6f075c57e93b3c0eaec3", "game": "dice", "seats": [{"name": "Zo\u00eb", "bot": null, "pig": 0, "open": false, "lent": false, "own": "165c2111d6b054dafef1ddb1", "hat": 7}, {"name": null, "bot": "level1", "pig": 1, "open": false, "lent": false}], "over": true, "stopped": false, "scores": [25, 0], "winners": [0], "to_move": null, "moves": 89, "started": true}',1.79857978557177186013e+09);
CREATE INDEX tables_with_bots_due ON tables (updated) WHERE bot_due = 1;
CREATE INDEX tables_by_age ON tables (is_over, updated);
CREATE INDEX rematches_by_place ON rematches (place);
CREATE INDEX pigs_by_device ON pigs (device);
COMMIT;
