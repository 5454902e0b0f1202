INSERT INTO tasks (id, chain_id, created_at, updated_at, brand_id, creator_id, assignee_id, routine_id, ticket_number,
	title, description, status, type, priority, private, watcher_ids, customer_name)
SELECT task, task, at, at, brand, person, CASE state WHEN 'HANDED_OVER' THEN person ELSE account END, routine,
	CASE WHEN is_ticket THEN (SELECT tasks FROM company) - age END,
	title, 'They wrote to us last week. Look up what was agreed, and say what we should do next.', status,
	CASE WHEN is_ticket THEN 'CUSTOMER_REQUEST' ELSE pg_temp.pick(age, 13, '{GENERAL,GENERAL,RESEARCH,WRITING,ANALYSIS,ADMINISTRATION}') END,
	CASE WHEN extra < 20 THEN 'URGENT' WHEN extra < 120 THEN 'HIGH' WHEN extra < 200 THEN 'LOW' ELSE 'NORMAL' END,
	origin BETWEEN 15 AND 19, '[]', CASE WHEN is_ticket THEN customer END
FROM plot;

INSERT INTO comments (id, created_at, task_id, author_id, kind, body, mention_ids)
SELECT stem || ending, at, task, CASE kind WHEN 'COMMENT' THEN person ELSE account END, kind,
	CASE kind WHEN 'PLAN' THEN 'I will read the ' || noun || ' and add up its lines.'
		WHEN 'REPORT' THEN 'The ' || noun || ' comes to ' || extra || '.50 net, as agreed with ' || customer || '. It is filed as R' || 3000000 + age || '.'
		ELSE 'Thank you, please go ahead.' END, '[]'
FROM plot, LATERAL (VALUES ('C00001', 'PLAN', true), ('C00002', 'REPORT', true), ('C00003', 'COMMENT', extra < 400)) c(ending, kind, written)
WHERE written;

INSERT INTO audit_events (id, created_at, brand_id, actor_id, by_ai, action, subject_id, subject_name, changes)
SELECT stem || ending, at, brand, CASE WHEN by_ai THEN account ELSE person END, by_ai, action,
	CASE action WHEN 'member.updated' THEN member ELSE task END, CASE action WHEN 'member.updated' THEN 'A member' ELSE title END, changes
FROM plot, LATERAL (VALUES
	('A00001', 'task.created', false, NULL::jsonb, true),
	('A00002', 'task.status_changed', true, '[{"field": "status", "from": "OPEN", "to": "IN_PROGRESS"}]', true),
	('A00003', 'task.status_changed', true, '[{"field": "status", "from": "IN_PROGRESS", "to": "IN_REVIEW"}]', true),
	('A00004', 'task.status_changed', false, '[{"field": "status", "from": "IN_REVIEW", "to": "DONE"}]', status = 'DONE'),
	('A00005', 'member.updated', false, NULL, age % 5000 = 0)) a(ending, action, by_ai, changes, happened)
WHERE happened;

INSERT INTO tickets (id, task_id, created_at, brand_id, category_id, address, answered_at, auto_assigned)
SELECT task, task, at, brand, brand, 'buyer' || deed % 20 || '@' || lower(customer) || '.example', CASE WHEN state = 'DONE' THEN at END, true
FROM plot WHERE is_ticket;

INSERT INTO letters (id, created_at, brand_id, task_id, key, state, message_id, parents, from_name, from_address, sender_key,
	recipients, reply_to, subject, text, opened_ticket)
SELECT stem || ending, at, brand, task, md5(stem || ending), way, stem || ending || '@mail.example', '[]', customer, address, address,
	'["help@acme.example"]', '[]', title, 'Good morning, this is about the ' || noun || ' with the parcel P' || 5000000 + age || '. Kind regards', way = 'RECEIVED'
FROM plot, LATERAL (SELECT 'buyer' || deed % 20 || '@' || lower(customer) || '.example' AS address) sender,
	LATERAL (VALUES ('M00001', 'RECEIVED', true), ('M00002', 'SENT', state = 'DONE')) l(ending, way, written)
WHERE is_ticket AND written;

INSERT INTO letters (id, created_at, brand_id, key, state, hold, message_id, parents, from_name, from_address, sender_key, recipients, reply_to, subject, text)
SELECT stem || 'M00003', at, brand, md5(stem), 'HELD', 'AUTO_REPLY', stem || '@mail.example', '[]', customer, 'away@mail.example', 'away@mail.example',
	'[]', '[]', 'Out of office', 'I am back on Monday.'
FROM plot WHERE age < 4000 AND extra < 10;

INSERT INTO firings (id, created_at, routine_id, key, cause, state, task_id)
SELECT stem || 'F00000', at, routine, stem, 'SCHEDULE', 'GIVEN', task FROM plot WHERE routine IS NOT NULL;

-- The log of a webhook is kept for a while only.
INSERT INTO dispatches (id, created_at, webhook_id, event, task_id, payload, state, tries, tried_at, status)
SELECT stem || 'W00000', at, webhook, 'TASK_CREATED', task, '{}', 'DELIVERED', 1, at, 200 FROM plot, company WHERE age < 15000;
