-- The plot has a row for each task, from which all other rows follow. A task's traits depend on how
-- many came after it, so a short history is the newest part of a long one.

CREATE TEMP TABLE company AS SELECT
	current_setting('bench.tasks')::int AS tasks,
	current_setting('bench.shelf_mark') AS shelf_mark,
	(SELECT id FROM brands) AS brand,
	(SELECT id FROM models) AS model,
	(SELECT id FROM webhooks) AS webhook,
	ARRAY(SELECT id FROM accounts WHERE NOT is_ai ORDER BY id) AS people,
	ARRAY(SELECT id FROM members ORDER BY id) AS members,
	ARRAY(SELECT account_id FROM members ORDER BY id) AS accounts,
	ARRAY(SELECT id FROM channels ORDER BY id) AS channels,
	ARRAY(SELECT id FROM routines ORDER BY id) AS routines;

CREATE FUNCTION pg_temp.throw(age int, trait int, sides int) RETURNS int IMMUTABLE LANGUAGE sql
	RETURN (hashint4extended(age, trait) & 2147483647) % sides;

CREATE FUNCTION pg_temp.pick(age int, trait int, choices text[]) RETURNS text IMMUTABLE LANGUAGE sql
	RETURN choices[1 + pg_temp.throw(age, trait, cardinality(choices))];

-- A stem is the first 20 characters of a ULID. Each kind of row adds six of its own.
CREATE TEMP TABLE throws AS
SELECT age, at, to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS day,
	(SELECT string_agg(substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', 1 + (ms >> shift & 31)::int, 1), '')
		FROM unnest('{45,40,35,30,25,20,15,10,5,0}'::int[]) shift) || upper(left(md5(age::text), 10)) AS stem,
	-- Member 49 worked only in the oldest tenth of the time, and member 50 never has.
	1 + pg_temp.throw(age, 1, CASE WHEN age > tasks * 0.9 THEN 49 ELSE 48 END) AS doer,
	-- The last person has done next to nothing.
	CASE WHEN age % 20000 = 7000 THEN 6 ELSE 1 + pg_temp.throw(age, 2, 5) END AS asker,
	CASE WHEN age < 600 THEN pg_temp.pick(age, 3, '{QUEUED,WORKING,WAITING_FOR_REPLY,WAITING_FOR_APPROVAL,DONE,DONE,DONE,DONE,DONE,DONE}')
		WHEN pg_temp.throw(age, 3, 200) = 0 THEN 'FAILED'
		WHEN pg_temp.throw(age, 3, 200) < 3 THEN 'STOPPED'
		WHEN pg_temp.throw(age, 3, 200) < 11 THEN 'HANDED_OVER'
		ELSE 'DONE' END AS state,
	pg_temp.throw(age, 4, 100) AS origin,
	pg_temp.throw(age, 5, 100) AS deed,
	pg_temp.throw(age, 6, 1000) AS extra,
	pg_temp.pick(age, 7, '{Check,Answer,Prepare,Correct,Summarise,Chase,Compare,Confirm}') AS verb,
	pg_temp.pick(age, 8, '{invoice,delivery,refund,contract,complaint,quote,reminder,warranty,booking,statement}') AS noun,
	pg_temp.pick(age, 9, '{Al,Bren,Cor,Dun,Els,Fal,Gar,Hol,Ing,Jor}') || pg_temp.pick(age, 10, '{ba,de,fi,go,ku,la,me,ni,po,ru}')
		|| pg_temp.pick(age, 11, '{berg,croft,dale,ford,gate,holm,mann,stad,ton,wick}') AS customer
FROM company, generate_series(tasks - 1, 0, -1) age,
	LATERAL (SELECT now() - interval '1 minute' - age * interval '126 seconds' AS at) moment,
	LATERAL (SELECT (extract(epoch FROM at) * 1000)::bigint AS ms OFFSET 0) clock;

CREATE TEMP TABLE plot AS
SELECT age, at, day, stem, state, origin, deed, extra, noun, customer, brand, model,
	stem || 'T00000' AS task, stem || 'E00000' AS entry,
	members[doer] AS member, accounts[doer] AS account, people[asker] AS person,
	verb || ' the ' || noun || ' of ' || customer || ', order ' || 1000000 + age AS title,
	CASE WHEN state = 'QUEUED' OR state = 'HANDED_OVER' AND (age < 3000 OR extra < 5) THEN 'OPEN'
		WHEN age < 600 THEN CASE state WHEN 'DONE' THEN 'IN_REVIEW' ELSE 'IN_PROGRESS' END
		WHEN state = 'STOPPED' THEN 'CANCELLED'
		ELSE 'DONE' END AS status,
	origin < 15 AS is_ticket,
	CASE WHEN origin >= 90 THEN pg_temp.pick(age, 12, routines) END AS routine,
	deed < 30 OR state = 'WAITING_FOR_APPROVAL' AS has_effect,
	CASE WHEN state = 'WAITING_FOR_APPROVAL' THEN 'PENDING'
		WHEN deed = 0 THEN CASE WHEN extra < 20 THEN 'EXPIRED' ELSE 'REJECTED' END
		WHEN deed < 10 THEN 'APPROVED' END AS approval
FROM throws, company;

ANALYZE plot, company;
