-- A database of format 3. Once released it stands for what families have stored, so it never changes.
PRAGMA application_id = 1349075824;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE boards (
        name TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, text TEXT NOT NULL, photo BLOB
    );
INSERT INTO "boards" VALUES('mat','bugs','Test bugs','game = "bugs"
name = "Test bugs"
paths = [
  ["s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "s12", "s13", "s14", "s15", "s16", "s17", "s18", "s19", "s20", "s21", "s22", "s23", "s24", "s25", "s26", "s27", "s28", "s29", "s30", "s31", "s32", "s33", "s34", "s35", "s36", "s37", "s38", "s39", "s40", "s41", "s0"],
  ["s14", "c0x0", "c0x1", "s33"],
  ["s30", "c1x0", "c1x1", "c1x2", "s35"],
  ["c1x2", "d1", "d2"],
  ["colony", "s16"],
]

[spaces]
s0 = { kind = "leaf", at = [0, 0] }
s1 = { kind = "leaf", at = [3, 0] }
s2 = { kind = "leaf", at = [6, 0] }
s3 = { kind = "leaf", at = [9, 0] }
s4 = { at = [12, 0] }
s5 = { at = [15, 0] }
s6 = { kind = "leaf", at = [18, 0] }
s7 = { at = [21, 0] }
s8 = { kind = "leaf", at = [24, 0] }
s9 = { kind = "leaf", at = [27, 0] }
s10 = { kind = "leaf", at = [0, 3] }
s11 = { at = [3, 3] }
s12 = { kind = "leaf", at = [6, 3] }
s13 = { at = [9, 3] }
s14 = { kind = "leaf", at = [12, 3] }
s15 = { kind = "leaf", at = [15, 3] }
s16 = { at = [18, 3] }
s17 = { at = [21, 3] }
s18 = { at = [24, 3] }
s19 = { kind = "leaf", at = [27, 3] }
s20 = { at = [0, 6] }
s21 = { kind = "leaf", at = [3, 6] }
s22 = { at = [6, 6] }
s23 = { kind = "leaf", at = [9, 6] }
s24 = { kind = "leaf", at = [12, 6] }
s25 = { at = [15, 6] }
s26 = { kind = "leaf", at = [18, 6] }
s27 = { kind = "leaf", at = [21, 6] }
s28 = { kind = "leaf", at = [24, 6] }
s29 = { kind = "leaf", at = [27, 6] }
s30 = { kind = "leaf", at = [0, 9] }
s31 = { at = [3, 9] }
s32 = { kind = "leaf", at = [6, 9] }
s33 = { at = [9, 9] }
s34 = { kind = "leaf", at = [12, 9] }
s35 = { kind = "leaf", at = [15, 9] }
s36 = { at = [18, 9] }
s37 = { kind = "leaf", at = [21, 9] }
s38 = { kind = "leaf", at = [24, 9] }
s39 = { kind = "leaf", at = [27, 9] }
s40 = { kind = "leaf", at = [0, 12] }
s41 = { kind = "leaf", at = [3, 12] }
c0x0 = { at = [6, 12] }
c0x1 = { kind = "leaf", at = [9, 12] }
c1x0 = { kind = "leaf", at = [12, 12] }
c1x1 = { at = [15, 12] }
c1x2 = { at = [18, 12] }
d1 = { kind = "leaf", at = [21, 12] }
d2 = { kind = "leaf", at = [24, 12] }
colony = { kind = "colony", at = [27, 12] }
',X'FFD8');
CREATE TABLE games (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, seats TEXT NOT NULL, house TEXT NOT NULL,
        names TEXT NOT NULL, started TEXT NOT NULL, status TEXT NOT NULL, winner TEXT,
        sequence INTEGER NOT NULL, board TEXT
    , labels TEXT NOT NULL DEFAULT '{}', follows INTEGER, summary TEXT);
INSERT INTO "games" VALUES(1,'space','red green','{}','{}','2026-12-25T07:19:10+00:00','over','red',1,NULL,'{"characters":{},"computers":{}}',NULL,'{"events":{"red":{"won":1,"starts":1}},"seen":{"straight":1},"expected":{"straight":0.2,"right":0.2,"any":0.2,"diagonal":0.2,"left":0.2}}');
INSERT INTO "games" VALUES(2,'giants','red green blue','{"captive-moves-giant": false}','{}','2026-12-25T07:19:10+00:00','aside',NULL,2,NULL,'{"characters": {}}',NULL,NULL);
INSERT INTO "games" VALUES(3,'bugs','red blue','{}','{"red": "Zo\u00eb"}','2026-12-25T07:19:10+00:00','playing',NULL,3,'game = "bugs"
name = "Test bugs"
paths = [
  ["s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "s12", "s13", "s14", "s15", "s16", "s17", "s18", "s19", "s20", "s21", "s22", "s23", "s24", "s25", "s26", "s27", "s28", "s29", "s30", "s31", "s32", "s33", "s34", "s35", "s36", "s37", "s38", "s39", "s40", "s41", "s0"],
  ["s14", "c0x0", "c0x1", "s33"],
  ["s30", "c1x0", "c1x1", "c1x2", "s35"],
  ["c1x2", "d1", "d2"],
  ["colony", "s16"],
]

[spaces]
s0 = { kind = "leaf", at = [0, 0] }
s1 = { kind = "leaf", at = [3, 0] }
s2 = { kind = "leaf", at = [6, 0] }
s3 = { kind = "leaf", at = [9, 0] }
s4 = { at = [12, 0] }
s5 = { at = [15, 0] }
s6 = { kind = "leaf", at = [18, 0] }
s7 = { at = [21, 0] }
s8 = { kind = "leaf", at = [24, 0] }
s9 = { kind = "leaf", at = [27, 0] }
s10 = { kind = "leaf", at = [0, 3] }
s11 = { at = [3, 3] }
s12 = { kind = "leaf", at = [6, 3] }
s13 = { at = [9, 3] }
s14 = { kind = "leaf", at = [12, 3] }
s15 = { kind = "leaf", at = [15, 3] }
s16 = { at = [18, 3] }
s17 = { at = [21, 3] }
s18 = { at = [24, 3] }
s19 = { kind = "leaf", at = [27, 3] }
s20 = { at = [0, 6] }
s21 = { kind = "leaf", at = [3, 6] }
s22 = { at = [6, 6] }
s23 = { kind = "leaf", at = [9, 6] }
s24 = { kind = "leaf", at = [12, 6] }
s25 = { at = [15, 6] }
s26 = { kind = "leaf", at = [18, 6] }
s27 = { kind = "leaf", at = [21, 6] }
s28 = { kind = "leaf", at = [24, 6] }
s29 = { kind = "leaf", at = [27, 6] }
s30 = { kind = "leaf", at = [0, 9] }
s31 = { at = [3, 9] }
s32 = { kind = "leaf", at = [6, 9] }
s33 = { at = [9, 9] }
s34 = { kind = "leaf", at = [12, 9] }
s35 = { kind = "leaf", at = [15, 9] }
s36 = { at = [18, 9] }
s37 = { kind = "leaf", at = [21, 9] }
s38 = { kind = "leaf", at = [24, 9] }
s39 = { kind = "leaf", at = [27, 9] }
s40 = { kind = "leaf", at = [0, 12] }
s41 = { kind = "leaf", at = [3, 12] }
c0x0 = { at = [6, 12] }
c0x1 = { kind = "leaf", at = [9, 12] }
c1x0 = { kind = "leaf", at = [12, 12] }
c1x1 = { at = [15, 12] }
c1x2 = { at = [18, 12] }
d1 = { kind = "leaf", at = [21, 12] }
d2 = { kind = "leaf", at = [24, 12] }
colony = { kind = "colony", at = [27, 12] }
','{"characters": {}}',NULL,NULL);
CREATE TABLE lines (
        game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
INSERT INTO "lines" VALUES(1,0,'spin straight');
INSERT INTO "lines" VALUES(1,1,'turn');
INSERT INTO "lines" VALUES(1,2,'finish red');
INSERT INTO "lines" VALUES(2,0,'fix next red');
INSERT INTO "lines" VALUES(2,1,'roll 2');
INSERT INTO "lines" VALUES(2,2,'take fuel');
INSERT INTO "lines" VALUES(2,3,'fix blue captive');
INSERT INTO "lines" VALUES(3,0,'roll 2');
INSERT INTO "lines" VALUES(3,1,'move s17');
INSERT INTO "lines" VALUES(3,2,'undo');
INSERT INTO "lines" VALUES(3,3,'move s15');
INSERT INTO "lines" VALUES(3,4,'leaf red1');
CREATE TABLE origin (id TEXT NOT NULL);
INSERT INTO "origin" VALUES('CD43948695161F11');
CREATE TABLE seals (
        kind TEXT NOT NULL, key NOT NULL, revision INTEGER NOT NULL, length INTEGER NOT NULL,
        head INTEGER NOT NULL, body INTEGER NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (kind, key)
    ) WITHOUT ROWID;
INSERT INTO "seals" VALUES('board','mat',1,0,3795674272,2922951848,972099209);
INSERT INTO "seals" VALUES('game',1,18,3,4171349395,2138596338,759015303);
INSERT INTO "seals" VALUES('game',2,3,4,1285634979,4272186237,286379339);
INSERT INTO "seals" VALUES('game',3,4,5,3623983302,3413316421,1100408201);
INSERT INTO "seals" VALUES('setting','characters',14,0,3195270805,2870270198,2040752844);
INSERT INTO "seals" VALUES('setting','house',5,0,3785960333,2870270198,389229051);
INSERT INTO "seals" VALUES('setting','knob_reversed',16,0,2889328001,2870270198,415360369);
INSERT INTO "seals" VALUES('setting','knob_step',13,0,3644531650,2870270198,2229716985);
INSERT INTO "seals" VALUES('setting','names',6,0,1040012736,2870270198,1344917089);
INSERT INTO "seals" VALUES('setting','own_die',12,0,2684671965,2870270198,3530306726);
INSERT INTO "seals" VALUES('setting','panel',7,0,3663698280,2870270198,2061161275);
INSERT INTO "seals" VALUES('setting','played',9,0,3684516855,2870270198,3142647985);
INSERT INTO "seals" VALUES('setting','quiet',8,0,668997877,2870270198,4251943111);
INSERT INTO "seals" VALUES('setting','replayed_by',19,0,350908335,2870270198,1685814312);
INSERT INTO "seals" VALUES('setting','self_tested',15,0,3762417581,2870270198,2395104016);
INSERT INTO "seals" VALUES('setting','taught',10,0,2169985143,2870270198,1697530373);
INSERT INTO "seals" VALUES('setting','volume',11,0,3756706204,2870270198,1055007479);
INSERT INTO "seals" VALUES('tag','04AABBCC',17,0,1645516510,2870270198,2897928338);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('characters','{}');
INSERT INTO "settings" VALUES('house','{}');
INSERT INTO "settings" VALUES('knob_reversed','null');
INSERT INTO "settings" VALUES('knob_step','null');
INSERT INTO "settings" VALUES('names','{"red": "Zo\u00eb"}');
INSERT INTO "settings" VALUES('own_die','false');
INSERT INTO "settings" VALUES('panel','null');
INSERT INTO "settings" VALUES('played','[]');
INSERT INTO "settings" VALUES('quiet','false');
INSERT INTO "settings" VALUES('replayed_by','"0.3.0"');
INSERT INTO "settings" VALUES('self_tested','false');
INSERT INTO "settings" VALUES('taught','{}');
INSERT INTO "settings" VALUES('volume','40');
CREATE TABLE tokens (
        uid TEXT NOT NULL, game TEXT NOT NULL, line TEXT NOT NULL, PRIMARY KEY (uid, game)
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('04AABBCC','giants','take fuel');
CREATE INDEX games_by_sequence ON games (sequence);
CREATE INDEX unfinished_games ON games (sequence) WHERE status != 'over';
CREATE INDEX seals_by_revision ON seals (revision);
COMMIT;
