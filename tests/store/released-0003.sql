BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "chairs" VALUES('26e0aba3256b9cf7',0,'chairs','dd8ed2143b67a4da','eca9fef74d78cbaeafa45f2bbb2b2c8b',NULL,0,0,0,0,0,0);
INSERT INTO "chairs" VALUES('26e0aba3256b9cf7',1,'chairs','9fe20e284094a408','9a7f4007232d8da94fe77a3ca1b2eb52',NULL,1,0,0,0,0,0);
INSERT INTO "chairs" VALUES('3ab7952ecd78e6cc',0,'chairs','dd8ed2143b67a4da','eca9fef74d78cbaeafa45f2bbb2b2c8b',NULL,0,0,0,0,0,0);
INSERT INTO "chairs" VALUES('3ab7952ecd78e6cc',1,'chairs',NULL,NULL,'cirak',1,0,0,0,0,0);
INSERT INTO "chairs" VALUES('3ab7952ecd78e6cc',2,'chairs',NULL,NULL,'cirak',2,0,0,0,0,0);
INSERT INTO "chairs" VALUES('3ab7952ecd78e6cc',3,'chairs',NULL,NULL,'cirak',3,0,0,0,0,0);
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
INSERT INTO "matches" VALUES('26e0aba3256b9cf7','ycm936bg',1,1,2,'pisti','kalfa','instant','cd153d411b3abd6de948b3125c22debc24b1f4dec9ca6fc701882bed89237eb9','{"target": 1, "partners": false, "jack_pisti": 20, "last_pisti": true}','[]',1,1,1,15,NULL,1.79876978083805131912e+09,1.79876978108738255501e+09,'{"ending": "played", "sheet": {"sides": [[0], [1]], "totals": [6, 10], "rows": [[[{"code": "aces", "points": 2, "count": 2}, {"code": "jacks", "points": 1, "count": 1}, {"code": "ten_of_diamonds", "points": 3, "count": 1}], [{"code": "aces", "points": 2, "count": 2}, {"code": "jacks", "points": 3, "count": 3}, {"code": "two_of_clubs", "points": 2, "count": 1}, {"code": "most_cards", "points": 3, "count": 37}]]]}, "winners": [1]}');
INSERT INTO "matches" VALUES('3ab7952ecd78e6cc','u6m98epq',1,1,4,'koz_maca','cirak','instant','3d8a2b3736d486b63b24debb3472a98a32374a815a2c969f7bbabdbc44797280','{"deals": 1, "overshoot": 3, "nil": 50, "must_break": false}','[]',1,0,0,300,NULL,1.79876978110172057152e+09,NULL,NULL);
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
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',1,'chance deal 9D JD 5C 9C | 4C 3H AC 8H | 6D QD TD QS | 4S 7S 3C AH 3D 8C 2H QC JS TH 3S 7H 7C JH AD JC 2S TS KH 9H TC 6H 9S 5H 2C 8S 8D 4H KS 7D KC 5S KD QH AS 6S 6C 2D 4D 5D',NULL,NULL);
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',2,'0 play 5C','26e0aba3256b9cf7-0-0','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',3,'1 play 4C','26e0aba3256b9cf7-1-0','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',4,'0 play JD','26e0aba3256b9cf7-0-1','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',5,'1 play 3H','26e0aba3256b9cf7-1-1','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',6,'0 play 9C','26e0aba3256b9cf7-0-2','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',7,'1 play AC','26e0aba3256b9cf7-1-2','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',8,'0 play 9D','26e0aba3256b9cf7-0-3','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',9,'1 play 8H','26e0aba3256b9cf7-1-3','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',10,'0 play AH','26e0aba3256b9cf7-0-4','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',11,'1 play 3D','26e0aba3256b9cf7-1-4','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',12,'0 play 3C','26e0aba3256b9cf7-0-5','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',13,'1 play 2H','26e0aba3256b9cf7-1-5','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',14,'0 play 4S','26e0aba3256b9cf7-0-6','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',15,'1 play QC','26e0aba3256b9cf7-1-6','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',16,'0 play 7S','26e0aba3256b9cf7-0-7','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',17,'1 play 8C','26e0aba3256b9cf7-1-7','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',18,'0 play 3S','26e0aba3256b9cf7-0-8','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',19,'1 play JC','26e0aba3256b9cf7-1-8','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',20,'0 play JS','26e0aba3256b9cf7-0-9','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',21,'1 play 7C','26e0aba3256b9cf7-1-9','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',22,'0 play TH','26e0aba3256b9cf7-0-10','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',23,'1 play AD','26e0aba3256b9cf7-1-10','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',24,'0 play 7H','26e0aba3256b9cf7-0-11','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',25,'1 play JH','26e0aba3256b9cf7-1-11','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',26,'0 play KH','26e0aba3256b9cf7-0-12','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',27,'1 play TC','26e0aba3256b9cf7-1-12','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',28,'0 play 2S','26e0aba3256b9cf7-0-13','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',29,'1 play 5H','26e0aba3256b9cf7-1-13','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',30,'0 play TS','26e0aba3256b9cf7-0-14','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',31,'1 play 6H','26e0aba3256b9cf7-1-14','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',32,'0 play 9H','26e0aba3256b9cf7-0-15','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',33,'1 play 9S','26e0aba3256b9cf7-1-15','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',34,'0 play 8S','26e0aba3256b9cf7-0-16','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',35,'1 play KS','26e0aba3256b9cf7-1-16','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',36,'0 play 4H','26e0aba3256b9cf7-0-17','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',37,'1 play KC','26e0aba3256b9cf7-1-17','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',38,'0 play 2C','26e0aba3256b9cf7-0-18','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',39,'1 play 5S','26e0aba3256b9cf7-1-18','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',40,'0 play 8D','26e0aba3256b9cf7-0-19','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',41,'1 play 7D','26e0aba3256b9cf7-1-19','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',42,'0 play 6S','26e0aba3256b9cf7-0-20','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',43,'1 play 2D','26e0aba3256b9cf7-1-20','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',44,'0 play KD','26e0aba3256b9cf7-0-21','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',45,'1 play 5D','26e0aba3256b9cf7-1-21','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',46,'0 play AS','26e0aba3256b9cf7-0-22','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',47,'1 play 4D','26e0aba3256b9cf7-1-22','9fe20e284094a408');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',48,'0 play QH','26e0aba3256b9cf7-0-23','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('26e0aba3256b9cf7',49,'1 play 6C','26e0aba3256b9cf7-1-23','9fe20e284094a408');
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',1,'chance deal QH 9D KH JH 8D 6S AC 6D QD 9H QS 4D TC | 8H 2D AD 5C 5S 9C 2S AH TS 9S JC 3C 3S | 5D 4S 7D 4C QC 7C 7H 8C JS 8S 2C JD TD | TH 3D 3H 6H KD 6C KS 2H AS 5H KC 4H 7S',NULL,NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',2,'0 bid 13','3ab7952ecd78e6cc-0-0','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',3,'1 bid 3','3ab7952ecd78e6cc-1-0',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',4,'2 bid 1','3ab7952ecd78e6cc-2-0',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',5,'3 bid 3','3ab7952ecd78e6cc-3-0',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',6,'0 play QD','3ab7952ecd78e6cc-0-1','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',7,'1 play AD','3ab7952ecd78e6cc-1-1',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',8,'2 play 5D','3ab7952ecd78e6cc-2-1',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',9,'3 play 3D','3ab7952ecd78e6cc-3-1',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',10,'1 play AH','3ab7952ecd78e6cc-1-2',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',11,'2 play 7H','3ab7952ecd78e6cc-2-2',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',12,'3 play 2H','3ab7952ecd78e6cc-3-2',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',13,'0 play 9H','3ab7952ecd78e6cc-0-2','dd8ed2143b67a4da');
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',14,'1 play 2S','3ab7952ecd78e6cc-1-3',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',15,'2 play 4S','3ab7952ecd78e6cc-2-3',NULL);
INSERT INTO "moves" VALUES('3ab7952ecd78e6cc',16,'3 play AS','3ab7952ecd78e6cc-3-3',NULL);
CREATE TABLE nodes (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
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
	created_at DOUBLE NOT NULL, maker VARCHAR, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_name_key UNIQUE (name_key)
);
INSERT INTO "people" VALUES('dd8ed2143b67a4da','Ayşe','ayşe','$argon2id$v=19$m=65536,t=3,p=4$p7STx4H80xC5xg4XTHf6fQ$kSzAF4dd6M/jLH+LHUXjVmADeMyr+rgO+rwQ5nc+WNI',0,0,0,0,1.79876978067862486839e+09,NULL);
INSERT INTO "people" VALUES('9fe20e284094a408','Can','can',NULL,0,0,0,0,1.79876978069700598717e+09,NULL);
INSERT INTO "people" VALUES('3290a31c37e866ab','BOT Cezve','bot cezve',NULL,0,0,0,0,1.79876978080717897415e+09,'dd8ed2143b67a4da');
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
INSERT INTO "results" VALUES('9fe20e284094a408','26e0aba3256b9cf7',1,1,0,138);
INSERT INTO "results" VALUES('dd8ed2143b67a4da','26e0aba3256b9cf7',0,2,0,-73);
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
INSERT INTO "standings" VALUES('9fe20e284094a408','pisti',2.76353894931404973079e+01,8.06590141354368,1,1,0);
INSERT INTO "standings" VALUES('dd8ed2143b67a4da','pisti',2.23646105068595026921e+01,8.06590141354368,1,0,0);
CREATE TABLE tables (
	code VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	contributions JSON NOT NULL, 
	versions JSON NOT NULL, 
	decisions JSON NOT NULL, step INTEGER DEFAULT '0' NOT NULL, keeper VARCHAR, clocks JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (code), 
	CONSTRAINT fk_tables_owner FOREIGN KEY(owner) REFERENCES people (id)
);
INSERT INTO "tables" VALUES('ycm936bg','dd8ed2143b67a4da','ee9804d7a81292339c46b87459519b3e33d2eeac3d6b3a8ee5b569b88241f83f','{}','[49,49,49]','[24,24]',50,NULL,'[]');
INSERT INTO "tables" VALUES('u6m98epq','dd8ed2143b67a4da','0ef3ff783424e4470d56a0c75118f120859f2ecb38fad83dcd83ee5bfe5f7233','{}','[16,16,16,16,16]','[3,4,4,4]',16,NULL,'[[0,[1798769781.5540905,300.0,false]]]');
CREATE TABLE tokens (
	digest VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_person FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "tokens" VALUES('b4281ba3e671ecfd132cbe97041ecf8615447172fc6b7505448b7d3c6eec661d','9fe20e284094a408','9a7f4007232d8da94fe77a3ca1b2eb52');
INSERT INTO "tokens" VALUES('ff0dce36045e05cdf0242a8a1837cb690f9142fdd9cfa2945170e780c44ba3bf','dd8ed2143b67a4da','eca9fef74d78cbaeafa45f2bbb2b2c8b');
INSERT INTO "tokens" VALUES('22babd48a907d034ae66b5f4855d67340aab6def86b7639bc4221ee3c69178f2','3290a31c37e866ab','45497f861b04331261ca085e770e598a');
CREATE INDEX ix_standings_game ON standings (game);
CREATE INDEX ix_tokens_device ON tokens (device);
CREATE INDEX ix_tokens_person ON tokens (person);
CREATE INDEX ix_matches_finished_at ON matches (finished_at);
CREATE INDEX ix_chairs_person ON chairs (person);
CREATE INDEX ix_tables_keeper ON tables (keeper) WHERE keeper IS NOT NULL;
CREATE INDEX ix_people_maker ON people (maker);
COMMIT;
