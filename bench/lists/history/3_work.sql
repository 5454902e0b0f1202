-- Leases and deadlines lie far ahead, so that no sweep changes a history that is kept.
INSERT INTO entries (id, created_at, since, brand_id, member_id, account_id, requester_id, subject_kind, subject_id, chain_id,
	occasion, state, outcome_id, lease, lease_until, check_at, sessions, model_calls)
SELECT stem || ending, at, at + interval '40 seconds', brand, member, account, person, 'TASK', task, CASE WHEN own THEN task END,
	occasion, CASE WHEN own THEN state ELSE 'NOTED' END, CASE WHEN own THEN stem || 'C00002' END, '',
	CASE WHEN own AND state = 'WORKING' THEN at + interval '10 years' END, CASE WHEN own AND state = 'QUEUED' THEN at + interval '10 years' END, 1, 10
FROM plot, LATERAL (VALUES ('E00000', 'ASSIGNED', true), ('E00001', 'COMMENTED', false)) e(ending, occasion, own)
WHERE own OR extra < 400;

INSERT INTO preambles (id, created_at, system, tools) VALUES ('preamble', now(), 'You work for Acme.', '[]');

INSERT INTO conversations (id, created_at, entry_id, preamble_id, model_key, page_size)
SELECT stem || 'K00000', at, entry, 'preamble', 'stand-in', 16000 FROM plot;

CREATE TEMP VIEW turns AS
SELECT plot.*, turn, stem || ending AS id
FROM plot, LATERAL unnest(CASE WHEN age >= 0 THEN '{S00000,S00001,S00002,S00003,S00004,S00005,S00006,S00007,S00008,S00009}'::text[] END)
	WITH ORDINALITY t(ending, turn);

INSERT INTO messages (id, created_at, conversation_id, position, role, text, tokens)
SELECT id, at, stem || 'K00000', turn, 'ASSISTANT', '', 3000 FROM turns;

INSERT INTO steps (id, created_at, entry_id, message_id, position, call_id, tool, arguments, result, fingerprint)
SELECT id, at, entry, id, 0, 'call', 'calculate', '{"expression": "17 * 3"}', '51', turn FROM turns;

INSERT INTO charges (id, created_at, member_id, entry_id, model_id, use_case, day, reserved, cost, prompt_tokens, output_tokens)
SELECT id, at, member, entry, model, 'WORK', day, 9000, 3000, 2900, 100 FROM turns;

INSERT INTO subtotals (id, created_at, member_id, day, model_id, use_case, cost, calls, prompt_tokens, output_tokens)
SELECT min(entry), min(at), member, day, model, 'WORK', count(*) * 30000, count(*) * 10, count(*) * 29000, count(*) * 1000
FROM plot GROUP BY day, member, model ORDER BY day;

INSERT INTO tallies (id, created_at, brand_id, member_id, month, day, spent)
SELECT min(entry), min(at), brand, member, left(day, 7), max(day), count(*) * 30000 FROM plot GROUP BY brand, member, left(day, 7);

INSERT INTO effects (id, created_at, brand_id, member_id, entry_id, task_id, executor, tool, system_id, title, summary, type, classified,
	arguments, call_key, fingerprint, rationale, recipients, new_recipients, currency, approval, reasons, in_charge_id, expires_at,
	decider_id, decided_at, state, sent_at)
SELECT stem || 'X00000', at, brand, member, entry, task, 'mail', 'send_email', brand, 'Send an email', title, 'EXTERNAL', true,
	'{"to": ["kim@mail.example"], "subject": "Your order", "body": "It is on its way."}', stem, stem, 'They asked for it.',
	'["kim@mail.example"]', '[]', '', approval, '[]', CASE WHEN approval IS NOT NULL THEN person END,
	CASE approval WHEN 'PENDING' THEN at + interval '10 years' END,
	CASE WHEN approval IN ('APPROVED', 'REJECTED') THEN person END, CASE WHEN approval <> 'PENDING' THEN at END,
	CASE WHEN approval = 'PENDING' THEN 'WAITING' WHEN approval <> 'APPROVED' THEN 'NOT_RUN' ELSE 'DONE' END,
	CASE WHEN coalesce(approval, 'APPROVED') = 'APPROVED' THEN at END
FROM plot WHERE has_effect;

INSERT INTO visits (id, created_at, member_id, day, kind, task_id, chain_id, address, title)
SELECT stem || 'V00000', at, member, day, 'PAGE', task, task, 'https://' || lower(customer) || '.example/', customer FROM plot WHERE deed >= 90;
