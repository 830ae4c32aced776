BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE bars (
	subject VARCHAR NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_bars PRIMARY KEY (subject)
);
CREATE TABLE blocks (
	person VARCHAR NOT NULL, 
	blocked VARCHAR NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (person, blocked), 
	CONSTRAINT fk_blocks_blocked FOREIGN KEY(blocked) REFERENCES people (id), 
	CONSTRAINT fk_blocks_person FOREIGN KEY(person) REFERENCES people (id)
);
CREATE TABLE chairs (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	person VARCHAR, 
	device VARCHAR, 
	bot VARCHAR, 
	seat INTEGER NOT NULL, 
	timeouts INTEGER NOT NULL, 
	substitute BOOLEAN NOT NULL, 
	wants_break BOOLEAN NOT NULL, 
	wants_rematch BOOLEAN NOT NULL, 
	gone BOOLEAN NOT NULL, 
	CONSTRAINT pk_chairs PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_chairs_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_chairs_person FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "chairs" VALUES('1eaeadc5c045d92e',0,'chairs','08512f55e1472950','06b9ab5484f115f5cf01b591d0182d4e',NULL,0,0,0,0,0,0);
INSERT INTO "chairs" VALUES('1eaeadc5c045d92e',1,'chairs','d7df2a82ee24bef2','fdd430d17272ad7781bd175532c47afe',NULL,1,0,0,0,0,0);
INSERT INTO "chairs" VALUES('39217b0faca13962',0,'chairs','08512f55e1472950','06b9ab5484f115f5cf01b591d0182d4e',NULL,0,0,0,0,0,0);
INSERT INTO "chairs" VALUES('39217b0faca13962',1,'chairs',NULL,NULL,'cirak',1,0,0,0,0,0);
INSERT INTO "chairs" VALUES('39217b0faca13962',2,'chairs',NULL,NULL,'cirak',2,0,0,0,0,0);
INSERT INTO "chairs" VALUES('39217b0faca13962',3,'chairs',NULL,NULL,'cirak',3,0,0,0,0,0);
CREATE TABLE matches (
	id VARCHAR NOT NULL, 
	table_code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	seats INTEGER NOT NULL, 
	game VARCHAR NOT NULL, 
	bots VARCHAR NOT NULL, 
	pace VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	contributions JSON NOT NULL, 
	help BOOLEAN NOT NULL, 
	public BOOLEAN NOT NULL, 
	counted BOOLEAN NOT NULL, 
	clock INTEGER, 
	break_until DOUBLE, 
	started_at DOUBLE, 
	finished_at DOUBLE, 
	result JSON, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_table_code FOREIGN KEY(table_code) REFERENCES tables (code), 
	CONSTRAINT uq_matches_table_code UNIQUE (table_code, number)
);
INSERT INTO "matches" VALUES('1eaeadc5c045d92e','vyq262st',1,1,2,'pisti','cirak','instant','17f267f82e2f953015e3e0c4b25fd98408c39d3665eadcd5fb2a1f7d50ad7fc4','{"target": 1, "partners": false, "jack_pisti": 20, "last_pisti": true}','[]',1,1,1,NULL,NULL,1.79875259362365531921e+09,1.7987525940574452877e+09,'{"ending": "played", "sheet": {"sides": [[0], [1]], "totals": [0, 16], "rows": [[[], [{"code": "aces", "points": 4, "count": 4}, {"code": "jacks", "points": 4, "count": 4}, {"code": "two_of_clubs", "points": 2, "count": 1}, {"code": "ten_of_diamonds", "points": 3, "count": 1}, {"code": "most_cards", "points": 3, "count": 52}]]]}, "winners": [1]}');
INSERT INTO "matches" VALUES('39217b0faca13962','4xvxmqws',1,1,4,'koz_maca','cirak','instant','a417eeeac1d7b612cd3c05d5142357bfb1691b334a5d53fb0069eaca6bc65bda','{"deals": 1, "overshoot": 3, "nil": 50, "must_break": false}','[]',1,0,0,NULL,NULL,1.79875259407432222366e+09,NULL,NULL);
CREATE TABLE moves (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	line VARCHAR NOT NULL, 
	ticket VARCHAR, 
	sender VARCHAR, 
	CONSTRAINT pk_moves PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_moves_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_moves_sender FOREIGN KEY(sender) REFERENCES people (id)
);
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',1,'chance deal QS TH 7H 2H | 5D 8H JD 5C | 4D 2D JS 7C | 7S AS 4C 3D 7D TD 6C 5H AC 4H 9C 4S 9S 8D 6D 3C 8C QC KD 6H QH JC 8S 2S 9H KH AH TC AD 3S JH 9D 3H 6S 5S TS 2C KS QD KC',NULL,NULL);
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',2,'0 play 2H','1eaeadc5c045d92e-0-0','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',3,'1 play 5C','1eaeadc5c045d92e-1-0','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',4,'0 play QS','1eaeadc5c045d92e-0-1','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',5,'1 play JD','1eaeadc5c045d92e-1-1','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',6,'0 play 7H','1eaeadc5c045d92e-0-2','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',7,'1 play 5D','1eaeadc5c045d92e-1-2','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',8,'0 play TH','1eaeadc5c045d92e-0-3','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',9,'1 play 8H','1eaeadc5c045d92e-1-3','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',10,'0 play 3D','1eaeadc5c045d92e-0-4','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',11,'1 play TD','1eaeadc5c045d92e-1-4','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',12,'0 play 4C','1eaeadc5c045d92e-0-5','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',13,'1 play 5H','1eaeadc5c045d92e-1-5','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',14,'0 play 7S','1eaeadc5c045d92e-0-6','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',15,'1 play 7D','1eaeadc5c045d92e-1-6','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',16,'0 play AS','1eaeadc5c045d92e-0-7','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',17,'1 play 6C','1eaeadc5c045d92e-1-7','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',18,'0 play 4H','1eaeadc5c045d92e-0-8','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',19,'1 play 6D','1eaeadc5c045d92e-1-8','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',20,'0 play 4S','1eaeadc5c045d92e-0-9','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',21,'1 play 3C','1eaeadc5c045d92e-1-9','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',22,'0 play AC','1eaeadc5c045d92e-0-10','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',23,'1 play 8D','1eaeadc5c045d92e-1-10','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',24,'0 play 9C','1eaeadc5c045d92e-0-11','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',25,'1 play 9S','1eaeadc5c045d92e-1-11','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',26,'0 play QC','1eaeadc5c045d92e-0-12','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',27,'1 play JC','1eaeadc5c045d92e-1-12','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',28,'0 play KD','1eaeadc5c045d92e-0-13','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',29,'1 play QH','1eaeadc5c045d92e-1-13','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',30,'0 play 6H','1eaeadc5c045d92e-0-14','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',31,'1 play 2S','1eaeadc5c045d92e-1-14','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',32,'0 play 8C','1eaeadc5c045d92e-0-15','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',33,'1 play 8S','1eaeadc5c045d92e-1-15','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',34,'0 play AH','1eaeadc5c045d92e-0-16','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',35,'1 play 3S','1eaeadc5c045d92e-1-16','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',36,'0 play KH','1eaeadc5c045d92e-0-17','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',37,'1 play 9D','1eaeadc5c045d92e-1-17','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',38,'0 play TC','1eaeadc5c045d92e-0-18','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',39,'1 play JH','1eaeadc5c045d92e-1-18','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',40,'0 play 9H','1eaeadc5c045d92e-0-19','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',41,'1 play AD','1eaeadc5c045d92e-1-19','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',42,'0 play 6S','1eaeadc5c045d92e-0-20','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',43,'1 play KC','1eaeadc5c045d92e-1-20','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',44,'0 play 3H','1eaeadc5c045d92e-0-21','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',45,'1 play KS','1eaeadc5c045d92e-1-21','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',46,'0 play TS','1eaeadc5c045d92e-0-22','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',47,'1 play QD','1eaeadc5c045d92e-1-22','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',48,'0 play 5S','1eaeadc5c045d92e-0-23','08512f55e1472950');
INSERT INTO "moves" VALUES('1eaeadc5c045d92e',49,'1 play 2C','1eaeadc5c045d92e-1-23','d7df2a82ee24bef2');
INSERT INTO "moves" VALUES('39217b0faca13962',1,'chance deal 2C JS 2S 5H 6S 2H TD KC 6C 3S JH AH QS | 8C 7H TH 3C 5C JD 4H 5D 9D KH TS 4D QH | 3D KS 8H 7S 9S 9H 6D 4S 2D 8D AD 6H KD | QC 4C JC AS TC 8S 9C 7D AC QD 3H 7C 5S',NULL,NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',2,'0 bid 13','39217b0faca13962-0-0','08512f55e1472950');
INSERT INTO "moves" VALUES('39217b0faca13962',3,'1 bid 0','39217b0faca13962-1-0',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',4,'2 bid 3','39217b0faca13962-2-0',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',5,'3 bid 3','39217b0faca13962-3-0',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',6,'0 play JH','39217b0faca13962-0-1','08512f55e1472950');
INSERT INTO "moves" VALUES('39217b0faca13962',7,'1 play QH','39217b0faca13962-1-1',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',8,'2 play 6H','39217b0faca13962-2-1',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',9,'3 play 3H','39217b0faca13962-3-1',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',10,'1 play 3C','39217b0faca13962-1-2',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',11,'2 play 4S','39217b0faca13962-2-2',NULL);
INSERT INTO "moves" VALUES('39217b0faca13962',12,'3 play 4C','39217b0faca13962-3-2',NULL);
CREATE TABLE passes (
	digest VARCHAR NOT NULL, 
	person VARCHAR, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_passes PRIMARY KEY (digest), 
	CONSTRAINT fk_passes_person FOREIGN KEY(person) REFERENCES people (id)
);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	nickname VARCHAR NOT NULL, 
	name_key VARCHAR, 
	password_hash VARCHAR, 
	host BOOLEAN NOT NULL, 
	super_user BOOLEAN NOT NULL, 
	muted BOOLEAN NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_name_key UNIQUE (name_key)
);
INSERT INTO "people" VALUES('08512f55e1472950','Ayşe','ayşe','$argon2id$v=19$m=65536,t=3,p=4$sUm9qtteKOt1FZs0NPizvQ$FGUoZeJ6HtXrto6t8VfAXmDMgv2pRVhXHOmUXE8zkvw',0,0,0,0,1.79875259335368227959e+09);
INSERT INTO "people" VALUES('d7df2a82ee24bef2','Can','can',NULL,0,0,0,0,1.79875259338611245155e+09);
CREATE TABLE reports (
	reporter VARCHAR NOT NULL, 
	reported VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	said JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_reports PRIMARY KEY (reporter, reported), 
	CONSTRAINT fk_reports_reported FOREIGN KEY(reported) REFERENCES people (id), 
	CONSTRAINT fk_reports_reporter FOREIGN KEY(reporter) REFERENCES people (id)
);
CREATE TABLE results (
	person VARCHAR NOT NULL, 
	match_id VARCHAR NOT NULL, 
	won BOOLEAN NOT NULL, 
	place INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	rating_change INTEGER NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (person, match_id), 
	CONSTRAINT fk_results_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_results_person FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "results" VALUES('08512f55e1472950','1eaeadc5c045d92e',0,2,0,-73);
INSERT INTO "results" VALUES('d7df2a82ee24bef2','1eaeadc5c045d92e',1,1,0,138);
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
CREATE TABLE standings (
	person VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (person, game), 
	CONSTRAINT fk_standings_person FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "standings" VALUES('08512f55e1472950','pisti',2.23646105068595026921e+01,8.06590141354368,1,0,0);
INSERT INTO "standings" VALUES('d7df2a82ee24bef2','pisti',2.76353894931404973079e+01,8.06590141354368,1,1,0);
CREATE TABLE tables (
	code VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	contributions JSON NOT NULL, 
	versions JSON NOT NULL, 
	decisions JSON NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (code), 
	CONSTRAINT fk_tables_owner FOREIGN KEY(owner) REFERENCES people (id)
);
INSERT INTO "tables" VALUES('vyq262st','08512f55e1472950','a80efec56255a51ab067f0dac08ae070b9790a99ae2ce5436977b19f2d615120','{}','[49, 49, 49]','[24, 24]');
INSERT INTO "tables" VALUES('4xvxmqws','08512f55e1472950','61e132712f5079389435b607dd5c9e06e906f7320804641a64190ddc8738233b','{}','[12, 12, 12, 12, 12]','[2, 3, 3, 3]');
CREATE TABLE tokens (
	digest VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_person FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "tokens" VALUES('d271b4cd605e2fa4a2b3a45bd4abfea8d32c17598bc405f02fd31a6b834d36bd','d7df2a82ee24bef2','fdd430d17272ad7781bd175532c47afe');
INSERT INTO "tokens" VALUES('f72c84667040d9fa0a4949900e7052a8772b43800cb99c5eb2624cd79b496dcf','08512f55e1472950','06b9ab5484f115f5cf01b591d0182d4e');
CREATE INDEX ix_standings_game ON standings (game);
CREATE INDEX ix_tokens_device ON tokens (device);
CREATE INDEX ix_tokens_person ON tokens (person);
CREATE INDEX ix_matches_finished_at ON matches (finished_at);
CREATE INDEX ix_chairs_person ON chairs (person);
COMMIT;
