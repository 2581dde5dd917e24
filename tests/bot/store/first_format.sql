-- A database as the first release wrote it. Every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attempts (
    id INTEGER NOT NULL,
    learner_id BIGINT NOT NULL,
    at DOUBLE NOT NULL,
    details TEXT NOT NULL,
    PRIMARY KEY (id)
);
INSERT INTO "attempts" VALUES(1,42,1800000000.0,'{"skill": "bayes-error-rate", "template": "two-groups", "level": 1, "answer": "0.18", "correct": true, "helped": false, "mistake": null}');
CREATE TABLE inbox (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    user_id BIGINT,
    at DOUBLE NOT NULL,
    payload TEXT NOT NULL
);
INSERT INTO "inbox" VALUES(4,42,42,1800000020.0,'{"kind": "typed", "text": "waiting"}');
CREATE TABLE learners (
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    wake_at DOUBLE,
    PRIMARY KEY (id)
);
INSERT INTO "learners" VALUES(42,'{"turns": 2, "wake_at": 1800003600}',1800003600.0);
CREATE TABLE outbox (
    id INTEGER NOT NULL,
    chat_id BIGINT NOT NULL,
    topic BIGINT,
    live BOOLEAN NOT NULL,
    tag TEXT,
    edit BOOLEAN NOT NULL,
    payload TEXT NOT NULL,
    PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES(1800000000000001,42,NULL,1,NULL,0,'{"text": "unsent"}');
CREATE TABLE seen_updates (
    update_id BIGINT NOT NULL,
    checksum BIGINT NOT NULL,
    at DOUBLE NOT NULL,
    PRIMARY KEY (update_id, checksum)
)
 WITHOUT ROWID

;
INSERT INTO "seen_updates" VALUES(500003,2914061231,1800000020.0);
CREATE TABLE set_aside (
    id INTEGER NOT NULL,
    chat_id BIGINT NOT NULL,
    user_id BIGINT,
    at DOUBLE NOT NULL,
    payload TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (id)
);
INSERT INTO "set_aside" VALUES(1,42,42,1800000010.0,'{"kind": "typed", "text": "raise"}','ValueError');
CREATE TABLE tagged_messages (
    chat_id BIGINT NOT NULL,
    tag TEXT NOT NULL,
    message_id BIGINT NOT NULL,
    at DOUBLE NOT NULL,
    PRIMARY KEY (chat_id, tag)
);
INSERT INTO "tagged_messages" VALUES(42,'board',1001,1800000000.0);
CREATE INDEX learners_by_wake_at ON learners (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX attempts_by_learner ON attempts (learner_id);
CREATE INDEX seen_updates_by_age ON seen_updates (at);
CREATE INDEX outbox_by_chat ON outbox (chat_id, id);
CREATE TABLE rooms (
    chat_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    wake_at DOUBLE,
    moved_to BIGINT,
    PRIMARY KEY (chat_id)
);
INSERT INTO "rooms" VALUES(-100,'{}',1800000090.0,NULL);
CREATE INDEX rooms_by_wake_at ON rooms (wake_at);
CREATE TABLE votes (
    chat_id BIGINT NOT NULL,
    round_number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    first_choice INTEGER,
    second_choice INTEGER,
    started BOOLEAN NOT NULL,
    at DOUBLE NOT NULL,
    evidence TEXT,
    owed BOOLEAN NOT NULL,
    PRIMARY KEY (chat_id, round_number, user_id)
);
INSERT INTO "votes" VALUES(-100,7,42,1,NULL,1,1800000000.0,NULL,0);
CREATE INDEX votes_by_age ON votes (at);
CREATE INDEX votes_by_user ON votes (user_id, owed);
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    skill TEXT NOT NULL,
    outcome TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (chat_id, skill, outcome, user_id)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(-100,'argmax','(right)',42,3);
CREATE INDEX tallies_by_user ON tallies (user_id);
CREATE TABLE listed_members (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "listed_members" VALUES(-100,42,'Ada');
CREATE INDEX listed_members_by_user ON listed_members (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('inbox',4);
COMMIT;
