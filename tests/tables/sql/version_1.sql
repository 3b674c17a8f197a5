-- A database as version 1 of the schema wrote it. Every release must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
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
INSERT INTO "entries" VALUES('due',1,'move',-1,'top straw door plain',NULL,NULL);
INSERT INTO "entries" VALUES('due',2,'move',-1,'top straw window plain',NULL,NULL);
INSERT INTO "entries" VALUES('due',3,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('due',4,'move',-1,'top wood window plain',NULL,NULL);
INSERT INTO "entries" VALUES('due',5,'move',-1,'top brick door pot',NULL,NULL);
INSERT INTO "entries" VALUES('due',6,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',1,'move',-1,'top straw door pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',2,'move',-1,'top straw window pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',3,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('finished',4,'move',-1,'top wood window pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',5,'move',-1,'top brick door pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',6,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',7,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',8,'move',-1,'dice window door door roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('finished',9,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',10,'move',0,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',11,'move',0,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',12,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',13,'move',-1,'dice window window door door window',NULL,NULL);
INSERT INTO "entries" VALUES('finished',14,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',15,'move',1,'buy wood window new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',16,'move',1,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',17,'move',-1,'top wood window pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',18,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',19,'move',-1,'dice door wolf window window door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',20,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',21,'move',0,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',22,'move',0,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',23,'move',-1,'top straw window pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',24,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',25,'move',-1,'dice window wolf wolf window door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',26,'move',1,'blow 1 house 2',NULL,NULL);
INSERT INTO "entries" VALUES('finished',27,'move',-1,'spinner brick',NULL,NULL);
INSERT INTO "entries" VALUES('finished',28,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',29,'move',-1,'dice window wolf window roof door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',30,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',31,'move',0,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',32,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',33,'move',-1,'dice door door window window door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',34,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',35,'move',1,'buy wood door new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',36,'move',1,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',37,'move',-1,'top wood door plain',NULL,NULL);
INSERT INTO "entries" VALUES('finished',38,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',39,'move',-1,'dice roof window door window roof',NULL,NULL);
INSERT INTO "entries" VALUES('finished',40,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',41,'move',0,'buy straw roof house 3',NULL,NULL);
INSERT INTO "entries" VALUES('finished',42,'move',0,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',43,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',44,'move',-1,'dice wolf window roof door window',NULL,NULL);
INSERT INTO "entries" VALUES('finished',45,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',46,'move',1,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',47,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',48,'move',-1,'dice window roof window window window',NULL,NULL);
INSERT INTO "entries" VALUES('finished',49,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',50,'move',0,'buy brick window new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',51,'move',-1,'top brick window pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',52,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',53,'move',-1,'dice window window door door door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',54,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',55,'move',1,'buy wood door new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',56,'move',1,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',57,'move',-1,'top wood door pot',NULL,NULL);
INSERT INTO "entries" VALUES('finished',58,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',59,'move',-1,'dice window roof roof roof window',NULL,NULL);
INSERT INTO "entries" VALUES('finished',60,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',61,'move',0,'buy wood roof house 4',NULL,NULL);
INSERT INTO "entries" VALUES('finished',62,'move',0,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',63,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',64,'move',-1,'dice wolf window door roof door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',65,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',66,'move',1,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',67,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',68,'move',-1,'dice door window door roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('finished',69,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',70,'move',0,'buy straw roof house 2',NULL,NULL);
INSERT INTO "entries" VALUES('finished',71,'move',0,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',72,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',73,'move',-1,'dice window window door window window',NULL,NULL);
INSERT INTO "entries" VALUES('finished',74,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',75,'move',1,'buy brick window new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',76,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',77,'move',-1,'dice wolf roof window roof roof',NULL,NULL);
INSERT INTO "entries" VALUES('finished',78,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',79,'move',0,'buy wood roof house 1',NULL,NULL);
INSERT INTO "entries" VALUES('finished',80,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',81,'move',-1,'dice door window door door roof',NULL,NULL);
INSERT INTO "entries" VALUES('finished',82,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',83,'move',1,'buy wood door new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',84,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',85,'move',-1,'dice door window roof roof door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',86,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',87,'move',0,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',88,'move',0,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',89,'move',1,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',90,'move',-1,'dice door window door window window',NULL,NULL);
INSERT INTO "entries" VALUES('finished',91,'move',1,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',92,'move',1,'buy wood window new',NULL,NULL);
INSERT INTO "entries" VALUES('finished',93,'move',1,'done',NULL,NULL);
INSERT INTO "entries" VALUES('finished',94,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('finished',95,'move',-1,'dice door door window roof door',NULL,NULL);
INSERT INTO "entries" VALUES('finished',96,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('finished',97,'move',0,'buy wood door new',NULL,NULL);
INSERT INTO "entries" VALUES('playing',1,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('playing',2,'move',-1,'dice door door window window roof',NULL,NULL);
INSERT INTO "entries" VALUES('playing',3,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('playing',4,'seat',1,NULL,'{"name": null, "bot": null, "pig": 1, "open": true, "holder": null, "lent": false}',NULL);
INSERT INTO "entries" VALUES('playing',5,'seat',1,NULL,'{"name": "Gran", "bot": null, "pig": 4, "open": false, "holder": "fad73284e51bd31035342e9613198edc815d24b3ef8437ea20b0fabbd77cd64d", "lent": false}',NULL);
INSERT INTO "entries" VALUES('playing',6,'move',0,'buy straw door new',NULL,NULL);
INSERT INTO "entries" VALUES('playing',7,'take_back',0,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('playing',8,'move',0,'buy straw window new',NULL,NULL);
INSERT INTO "entries" VALUES('playing',9,'move',0,'done',NULL,NULL);
INSERT INTO "entries" VALUES('stopped',1,'move',0,'roll',NULL,NULL);
INSERT INTO "entries" VALUES('stopped',2,'move',-1,'dice door door window window roof',NULL,NULL);
INSERT INTO "entries" VALUES('stopped',3,'move',0,'stop',NULL,NULL);
INSERT INTO "entries" VALUES('stopped',4,'finish',NULL,NULL,NULL,NULL);
CREATE TABLE invitations (
	code VARCHAR NOT NULL,
	table_id VARCHAR NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (code),
	UNIQUE (table_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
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
INSERT INTO "tables" VALUES('finished','dice','{"players": 2, "awards": true, "gentle": false, "empty_stacks": 1, "spinner": {"straw": 3, "wood": 2, "brick": 1}, "flowerpots": {"door": 1, "window": 2, "roof": 0}}','{"count_yourself": false, "guided": false}','[{"name": "Zo\u00eb", "bot": null, "pig": 0, "open": false, "holder": null, "lent": false}, {"name": null, "bot": null, "pig": 3, "open": false, "holder": null, "lent": false}]','b0ddb4e285a6956d4bb805b2d3807ad1a552ec5b7c053d2c4219d1936884538f',97,0,1,'{"id": "finished", "game": "dice", "seats": [{"name": "Zo\u00eb", "bot": null, "pig": 0, "open": false, "lent": false}, {"name": null, "bot": null, "pig": 3, "open": false, "lent": false}], "over": true, "stopped": false, "scores": [29, 0], "winners": [0], "to_move": null, "moves": 97}',1.7981643453846912384e+09);
INSERT INTO "tables" VALUES('playing','dice','{"players": 2, "awards": false, "gentle": false, "empty_stacks": 2, "spinner": {"straw": 3, "wood": 2, "brick": 1}, "flowerpots": {"door": 0, "window": 0, "roof": 0}}','{"count_yourself": false, "guided": true}','[{"name": "Ana", "bot": null, "pig": 0, "open": false, "holder": null, "lent": false}, {"name": "Ben", "bot": null, "pig": 1, "open": false, "holder": null, "lent": false}]','1d1467806f6ae5ef066c75d0163855daf11284de02cd95d5705dfc0318abebdc',9,0,0,'{"id": "playing", "game": "dice", "seats": [{"name": "Ana", "bot": null, "pig": 0, "open": false, "lent": false}, {"name": "Gran", "bot": null, "pig": 4, "open": false, "lent": false}], "over": false, "stopped": false, "scores": [0, 0], "winners": [], "to_move": 1, "moves": 5}',1.79816434541294980047e+09);
INSERT INTO "tables" VALUES('stopped','dice','{"players": 2, "awards": false, "gentle": false, "empty_stacks": 2, "spinner": {"straw": 3, "wood": 2, "brick": 1}, "flowerpots": {"door": 0, "window": 0, "roof": 0}}','{"count_yourself": false, "guided": false}','[{"name": "Ana", "bot": null, "pig": 0, "open": false, "holder": null, "lent": false}, {"name": "Ben", "bot": null, "pig": 1, "open": false, "holder": null, "lent": false}]','cd37f5637849c18b811ba44b10ba215818090e8793755a2820512a4759d768a0',4,0,1,'{"id": "stopped", "game": "dice", "seats": [{"name": "Ana", "bot": null, "pig": 0, "open": false, "lent": false}, {"name": "Ben", "bot": null, "pig": 1, "open": false, "lent": false}], "over": true, "stopped": true, "scores": [0, 0], "winners": [0, 1], "to_move": null, "moves": 3}',1.79816434542084383962e+09);
INSERT INTO "tables" VALUES('due','dice','{"players": 2, "awards": false, "gentle": false, "empty_stacks": 2, "spinner": {"straw": 3, "wood": 2, "brick": 1}, "flowerpots": {"door": 1, "window": 2, "roof": 0}}','{"count_yourself": false, "guided": false}','[{"name": null, "bot": "easy", "pig": 0, "open": false, "holder": null, "lent": false}, {"name": "Ana", "bot": null, "pig": 1, "open": false, "holder": null, "lent": false}]','bbddac65bf2554d40e484456c076787998ad312f7fda822f2b28e93baf043d19',6,1,0,'{"id": "due", "game": "dice", "seats": [{"name": null, "bot": "easy", "pig": 0, "open": false, "lent": false}, {"name": "Ana", "bot": null, "pig": 1, "open": false, "lent": false}], "over": false, "stopped": false, "scores": [0, 0], "winners": [], "to_move": 0, "moves": 6}',1.79816434542672967905e+09);
CREATE INDEX tables_with_bots_due ON tables (updated) WHERE bot_due = 1;
CREATE INDEX tables_by_age ON tables (is_over, updated);
CREATE INDEX invitations_by_age ON invitations (expires);
COMMIT;
