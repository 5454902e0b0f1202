INSERT INTO lessons (id, created_at, decided_at, brand_id, member_id, task_id, person_id, is_example, text, state)
SELECT stem || 'Q00000', at, at, brand, member, task, person, deed >= 80,
	'Ask ' || customer || ' before you change their ' || noun || '.', CASE WHEN age < 5000 AND deed < 30 THEN 'PROVISIONAL' ELSE 'CONFIRMED' END
FROM plot WHERE extra >= 980;

INSERT INTO notes (id, created_at, member_id, subject_id, text, shared)
SELECT stem || 'G00000', at, member, task, customer || ' wants each ' || noun || ' by post.', true FROM plot WHERE extra BETWEEN 900 AND 949;

INSERT INTO articles (id, created_at, updated_at, brand_id, kind, title, body, published, version, author_id)
SELECT stem || 'B00000', at, at, brand, 'ARTICLE', 'The ' || noun || ' of ' || customer,
	repeat(customer || ' has terms of its own for each ' || noun || '. ', 30), age > 2000, 1, person
FROM plot WHERE extra BETWEEN 950 AND 953;

-- The index marks each stem with its shelf. Only the brand's shelf is searched here, so only its mark is the true one.
INSERT INTO passages (id, created_at, embed_at, brand_id, member_id, shelf_id, source_id, scope, text, words)
SELECT left(id, 25) || part, created_at, created_at, brand_id, member_id, shelf_id, id, '', text,
	array_to_tsvector(ARRAY(SELECT mark || lexeme FROM unnest(to_tsvector('english', text))))
FROM (
	SELECT id, part, created_at, brand_id, '' AS member_id, brand_id AS shelf_id, shelf_mark AS mark, left(body, 500) AS text
	FROM articles, company, generate_series(1, 3) part WHERE published
	UNION ALL
	SELECT id, 1, created_at, brand_id, member_id, member_id, left(md5(member_id), 4) || '_', text FROM lessons) sources;

INSERT INTO citations (id, created_at, source_id, task_id, entry_id)
SELECT stem || 'Z00000', at, lesson, task, entry
FROM (SELECT *, max(stem || 'Q00000') FILTER (WHERE extra >= 980) OVER (PARTITION BY member ORDER BY at) AS lesson FROM plot) taught
WHERE lesson IS NOT NULL ORDER BY at;
