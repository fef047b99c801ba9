-- A household in format 1. Every later version must open it, so it is never regenerated.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "facts" VALUES('player','"6ebfc5867c2e319d"');
INSERT INTO "facts" VALUES('window','{"width": 1024, "height": 768, "fullscreen": false}');
CREATE TABLE games (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, player TEXT NOT NULL,
    game TEXT NOT NULL, options TEXT NOT NULL, grade TEXT NOT NULL, number INTEGER, day TEXT,
    arcade INTEGER NOT NULL, cards TEXT NOT NULL, start TEXT NOT NULL,
    moves TEXT NOT NULL, cursor INTEGER NOT NULL, seconds REAL NOT NULL,
    undid INTEGER NOT NULL, coached INTEGER NOT NULL, seen_before INTEGER NOT NULL,
    result TEXT, finished INTEGER, progress REAL NOT NULL, score INTEGER NOT NULL,
    aside INTEGER NOT NULL, checksum INTEGER NOT NULL
);
INSERT INTO "games" VALUES(1,'2701839652186c876653d50661894e8c','6ebfc5867c2e319d','trusty-twelve','','easy',2,NULL,1,'169b68a734af9ec6','{"game": "trusty-twelve", "options": [], "tableau": ["QH", "3S", "4C", "5H", "7H", "2D", "KH", "TD", "AC", "6C", "7S", "3C"], "stock": "QC 7D 6H JH TC 9S JD 8C 4D 5S 2S 4H AD QD 6S 8H 3H 9D 6D JS AS 5C JC AH KC 2H 7C 4S 9C TH 5D TS QS KS 8S KD 3D 2C 8D 9H"}','t1-t7 t1-t8 t1-t8 t5-t8 t10-t8 t4-t8 t11-t4 t3-t8 t3-t10 t2-t8 t1-t5 t6-t8 t6-t1 t6-t2 t12-t2 t12-t2 t9-t2 t9-t5 t9-t7 t3-t7 t3-t8 t3-t10 t3-t4 t3-t7 t9-t4 t9-t1 t6-t1 t6-t11 t9-t1 t9-t4 t3-t4 t3-t1 t3-t1 t3-t7 t3-t11 t9-t4 t9-t10 t3-t10 t6-t4 t6-t7',40,60.0,0,0,0,'won',1798201322,1.0,8900,0,1562336275);
INSERT INTO "games" VALUES(2,'495edc65056c0c884ac4241fb26fb62c','6ebfc5867c2e319d','trusty-twelve','','easy',4,NULL,0,'414e8baacf2df660','{"game": "trusty-twelve", "options": [], "tableau": ["7C", "JC", "2H", "AC", "KC", "TH", "JD", "2D", "QH", "4C", "6D", "4S"], "stock": "6S 9H AH AS AD 5D QC 2S JS 5H QS 7S 4D 7H 2C 6H KS 8H JH 8D 8C TD TS 3D 9C 4H 7D 5C 6C KH TC 9D 3S 3C QD KD 5S 9S 3H 8S"}','t9-t5 t2-t5 t6-t5',2,8.0,1,0,0,'lost',1798201322,5.00000000000000444089e-02,75,0,618750489);
INSERT INTO "games" VALUES(3,'a7887392a5ad2ed80a34eb0100456b90','6ebfc5867c2e319d','trusty-twelve','','easy',12,NULL,0,'04e8c5660ff2b4b4','{"game": "trusty-twelve", "options": [], "tableau": ["JC", "QC", "8D", "AS", "JH", "TD", "8C", "KC", "2C", "TH", "9H", "6S"], "stock": "4H QD 2D AC JD AH KS 4D 9D 2H 5C 7H 8H 6C QH KH 2S 6D QS KD 7C 5D 9S 6H 3D 3S 3C 4C AD 5S 9C 4S 7S JS 3H 8S TC TS 5H 7D"}','',0,0.0,0,0,0,NULL,NULL,0.0,0,0,170369898);
CREATE TABLE hands (
    player TEXT, game TEXT, held TEXT NOT NULL, previous TEXT, PRIMARY KEY (player, game)
) WITHOUT ROWID;
INSERT INTO "hands" VALUES('6ebfc5867c2e319d','trusty-twelve','a7887392a5ad2ed80a34eb0100456b90','495edc65056c0c884ac4241fb26fb62c');
CREATE TABLE met (
    player TEXT, game TEXT, turn INTEGER, number INTEGER NOT NULL,
    PRIMARY KEY (player, game, turn)
) WITHOUT ROWID
;
INSERT INTO "met" VALUES('6ebfc5867c2e319d','trusty-twelve',1,2);
INSERT INTO "met" VALUES('6ebfc5867c2e319d','trusty-twelve',2,4);
INSERT INTO "met" VALUES('6ebfc5867c2e319d','trusty-twelve',3,12);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, emblem INTEGER NOT NULL, settings TEXT NOT NULL
);
INSERT INTO "players" VALUES('6a8c1b1a9afa1bac','Player 1',0,'{"theme": "midnight", "back": "", "four_colour": false, "large_print": false, "left_handed": false, "speed": "normal", "reduced_motion": false, "mark_playable": false, "hide_clock": false, "always_verdict": false, "volume": 7, "muted": false, "arcade": false, "grade": "easy", "house_rules": [], "introduced": []}');
INSERT INTO "players" VALUES('6ebfc5867c2e319d','Zoë',2,'{"theme": "midnight", "back": "", "four_colour": false, "large_print": false, "left_handed": false, "speed": "normal", "reduced_motion": false, "mark_playable": false, "hide_clock": false, "always_verdict": false, "volume": 3, "muted": false, "arcade": false, "grade": "easy", "house_rules": [], "introduced": []}');
CREATE INDEX seen ON games (player, cards);
CREATE INDEX unfinished ON games (player, game) WHERE result IS NULL;
CREATE INDEX history ON games (
    player, game, options, finished, serial, result, undid, coached, seconds, cursor,
    seen_before, number
) WHERE result IS NOT NULL;
CREATE INDEX calendar ON games (player, game, day) WHERE day IS NOT NULL;
CREATE INDEX ranking ON games (game, options, grade, score DESC, finished)
    WHERE result IS NOT NULL AND arcade AND NOT seen_before;
COMMIT;
