-- +goose Up
-- One row: the folder of the shard that the gateway belongs to, and the last boot whose server.shutdown is stored.
CREATE TABLE shard (
    folder       TEXT NOT NULL,
    stopped_boot TEXT NOT NULL
);
INSERT INTO shard VALUES ('', '');

-- The staff's characters, as the shard last listed them. Until it does, they are those marked in any stored event.
CREATE TABLE staff (serial INTEGER PRIMARY KEY);
INSERT OR IGNORE INTO staff
SELECT member.value ->> 'serial'
FROM (SELECT CAST(json AS TEXT) AS object FROM events WHERE instr(CAST(json AS TEXT), '"staff":true')) AS marked,
     json_each(marked.object) AS member
WHERE CASE WHEN member.type = 'object' THEN member.value ->> 'staff' AND member.value ->> 'serial' END;
