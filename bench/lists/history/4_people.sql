INSERT INTO decisions (id, created_at, brand_id, account_id, kind, task_id, member_id, entry_id, comment_id, effect_id, closed_at)
SELECT stem || ending, at, brand, person, kind, task, member, entry,
	CASE WHEN kind <> 'APPROVAL' THEN stem || 'C00002' END, CASE WHEN kind = 'APPROVAL' THEN stem || 'X00000' END, CASE WHEN NOT waits THEN at END
FROM plot, LATERAL (VALUES
	('D00001', 'QUESTION', state = 'WAITING_FOR_REPLY' OR extra < 50, state = 'WAITING_FOR_REPLY'),
	('D00002', 'APPROVAL', approval IS NOT NULL, approval = 'PENDING'),
	('D00003', 'REVIEW', state = 'DONE', status = 'IN_REVIEW')) d(ending, kind, asked, waits)
WHERE asked;

INSERT INTO notifications (id, created_at, account_id, brand_id, kind, actor_id, task_id, member_id, detail, read)
SELECT stem || ending, at, person, brand, kind, account, task, member, '', age >= 200
FROM plot, LATERAL (VALUES ('N00001', 'APPROVAL', approval IS NOT NULL), ('N00002', 'REPORT', state = 'DONE')) n(ending, kind, sent)
WHERE sent;

INSERT INTO verdicts (id, created_at, brand_id, member_id, task_id, entry_id, work_id, effect_id, person_id, kind, effect_type, tool, remark, trusted)
SELECT stem || ending, at, brand, member, task, entry, stem || work, CASE WHEN tool <> '' THEN stem || work END, person, kind, area, tool, '', true
FROM plot, LATERAL (VALUES
	('J00001', 'X00000', approval, 'EXTERNAL', 'send_email', approval IN ('APPROVED', 'REJECTED')),
	('J00002', 'C00002', CASE WHEN extra < 30 THEN 'RETURNED' ELSE 'ACCEPTED' END, 'COMPLETION', '', state = 'DONE' AND status = 'DONE')
) v(ending, work, kind, area, tool, given)
WHERE given;

INSERT INTO draws (id, created_at, brand_id, member_id, task_id, effect_id, effect_type, tool, number, credit)
SELECT stem || 'R00000', at, brand, member, task, stem || 'X00000', 'EXTERNAL', 'send_email', row_number() OVER (PARTITION BY member ORDER BY at), 0
FROM plot WHERE has_effect AND approval IS NULL ORDER BY at;

-- One message in four has a reply.
INSERT INTO posts (id, created_at, channel_id, thread_id, author_id, body, mention_ids)
SELECT stem || ending, at, pg_temp.pick(age, 14, channels), thread, author, 'Is there news of the ' || noun || ' of ' || customer || '?', '[]'
FROM plot, company, LATERAL (VALUES ('P00001', NULL, person, extra < 400), ('P00002', stem || 'P00001', account, extra < 100)) p(ending, thread, author, sent)
WHERE sent;

UPDATE channels SET last_post_id = (SELECT max(id) FROM posts WHERE channel_id = channels.id);

INSERT INTO participants (id, created_at, channel_id, account_id, read_id)
SELECT upper(left(md5(channel || person), 26)), now(), channel, person, (SELECT task FROM plot WHERE age = 100)
FROM company, unnest(channels) channel, unnest(people) person
WHERE NOT EXISTS (SELECT FROM participants WHERE channel_id = channel AND account_id = person);
