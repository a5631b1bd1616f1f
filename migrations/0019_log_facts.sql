ALTER TABLE `interventions` ADD `facts` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
-- Each old entry's text is read into facts. One that fits no form stays as plain text.
UPDATE `interventions` SET `facts` = json_array(json_object('key', 'table.logged.text', 'values', json_object('text', `detail`)))
WHERE `detail` != '';
--> statement-breakpoint
-- Orders at a table: a player's name, or nothing.
UPDATE `interventions` SET `facts` = json_array(json_object('key', 'table.logged.' || `action`, 'values', json_object('name', `detail`)))
WHERE `table_id` IS NOT NULL AND `action` IN ('pause', 'resume', 'force', 'remove', 'open', 'void', 'reverse', 'confirm', 'end');
--> statement-breakpoint
UPDATE `interventions` SET `facts` = json_insert(`facts`, '$[#]', json_object('key', 'table.logged.winner', 'values', json_object('name', `detail`)))
WHERE `action` = 'confirm' AND `detail` != '';
--> statement-breakpoint
-- Looks: a character's or a copy's name, or nothing.
UPDATE `interventions` SET `facts` = json_array(json_object('key', 'registry.logged.look.' || `action`, 'values', json_object('name', `detail`)))
WHERE `action` IN ('collection', 'copy', 'export', 'audit', 'log') OR `action` = 'import' AND `detail` = '';
--> statement-breakpoint
-- "123456 en live", or any of the three.
UPDATE `interventions` SET `facts` = (
  SELECT json_group_array(CASE
    WHEN value IN ('hu', 'en') THEN json_object('key', 'table.logged.language.' || value)
    WHEN value IN ('live', 'slow') THEN json_object('key', 'table.logged.pace.' || value)
    WHEN value NOT GLOB '*[^0-9]*' THEN json_object('key', 'table.logged.role', 'values', json_object('roleId', value))
    ELSE json_object('key', 'table.logged.text', 'values', json_object('text', value)) END)
  FROM json_each('[' || replace(json_quote(`detail`), ' ', '","') || ']'))
WHERE `action` = 'settings' AND `detail` != '';
--> statement-breakpoint
-- "[13] Anna: −Börtön #2; −5 gold → Béla", in either language. Only a move has the arrow.
WITH cut AS (
  SELECT `id`, `action`, `detail`, min(instr(`detail` || ': +', ': +'), instr(`detail` || ': −', ': −')) AS colon
  FROM `interventions` WHERE `action` IN ('gold', 'grant', 'sell', 'take', 'move') AND `detail` GLOB '[[][0-9]*] *: [+−]*'
), parts AS (
  SELECT *, substr(substr(`detail`, 1, colon - 1), instr(`detail`, '] ') + 2) AS name, substr(`detail`, colon + 2) AS rest FROM cut
), grants AS (
  SELECT *, iif(`action` = 'move', instr(rest || ' → ', ' → '), length(rest) + 1) AS arrow FROM parts
)
UPDATE `interventions` SET `facts` = json_array(json_object(
  'key', iif(grants.`action` = 'move', 'registry.logged.move', 'registry.logged.grant'),
  'values', json_patch(json_object('receipt', CAST(substr(grants.`detail`, 2) AS integer), 'name', name, 'changes', (
    SELECT json_group_array(CASE
      WHEN value GLOB '[+−]*' THEN json_object(
        'key', iif(value GLOB '+*', 'registry.receipt.got', 'registry.receipt.gave'),
        'values', json_object('what', iif(ltrim(substr(value, 2), '0123456789') IN (' gold', ' arany'),
          json_object('key', 'registry.gold', 'values', json_object('gold', CAST(substr(value, 2) AS integer))),
          substr(value, 2))))
      WHEN value GLOB 'and [0-9]* more' OR value GLOB 'és még [0-9]*' THEN json_object(
        'key', 'registry.receipt.more', 'values', json_object('more', CAST(ltrim(value, 'andésmg ') AS integer)))
      ELSE json_object('key', 'table.logged.text', 'values', json_object('text', value)) END)
    FROM json_each('[' || replace(json_quote(substr(rest, 1, arrow - 1)), '; ', '","') || ']')
  )), json_object('other', nullif(substr(rest, arrow + 3), '')))))
FROM grants WHERE grants.`id` = `interventions`.`id`;
--> statement-breakpoint
-- "[14]" for a reversal, and "[16] +2" for an import.
UPDATE `interventions` SET `facts` = json_array(json_object('key', 'registry.logged.' || `action`, 'values', json_patch(
  json_object('receipt', CAST(substr(`detail`, 2) AS integer)),
  json_object('added', iif(`action` = 'import', CAST(substr(`detail`, instr(`detail`, '+')) AS integer), NULL)))))
WHERE `action` IN ('reverse', 'import') AND `detail` GLOB '[[][0-9]*]*';
--> statement-breakpoint
-- "+ Lidérc" or "− Lidérc".
UPDATE `interventions` SET `facts` = json_array(json_object(
  'key', iif(`detail` GLOB '+*', 'academy.logged.unretire', 'academy.logged.retire'), 'values', json_object('name', substr(`detail`, 3))))
WHERE `action` = 'academy retire';
--> statement-breakpoint
-- "+ pap-saját". Either half of the name tells the rule, since erasing someone called "pap" rewrote the other half.
WITH rules(one, two) AS (VALUES ('pap', 'saját'), ('élet', 'kaszás'), ('császár', 'vakon'), ('orgyilkos', 'mindent'), ('tükör', 'célzott'))
UPDATE `interventions` SET `facts` = json_array(json_object(
  'key', iif(`detail` GLOB '+*', 'academy.logged.ruleOn', 'academy.logged.ruleOff'), 'values', json_object('rule', one || '-' || two)))
FROM rules WHERE `action` = 'academy rules' AND (instr(`detail`, one) OR instr(`detail`, two));
--> statement-breakpoint
-- The other forms are "head: rest".
CREATE TEMP TABLE halves AS
SELECT `id` AS entry, `action` AS kind, substr(`detail`, 1, instr(`detail`, ': ') - 1) AS head, substr(`detail`, instr(`detail`, ': ') + 2) AS rest
FROM `interventions` WHERE `referee_id` != '' AND instr(`detail`, ': ');
--> statement-breakpoint
-- "Sárkány: 3 pont; dobatás 2".
UPDATE `interventions` SET `facts` = json_array(json_object(
  'key', replace(kind, ' ', '.logged.'), 'values', json_object('name', head, 'rule', rest)))
FROM halves WHERE entry = `id` AND kind IN ('academy card', 'academy rank');
--> statement-breakpoint
-- "Tükör: Ödön, Piroska". With a second comma, nothing tells where the artist ends.
UPDATE `interventions` SET `facts` = json_array(json_object('key', 'registry.logged.makers', 'values', json_object(
  'card', head, 'artist', substr(rest, 1, instr(rest, ', ') - 1), 'designer', substr(rest, instr(rest, ', ') + 2))))
FROM halves WHERE entry = `id` AND kind = 'makers' AND rest GLOB '*, *' AND rest NOT GLOB '*, *, *';
--> statement-breakpoint
-- "rename: Anna → Holló". A link ends in a user id.
UPDATE `interventions` SET `facts` = json_array(json_object('key', 'registry.logged.' || head, 'values', json_object(
  'name', substr(rest, 1, instr(rest, ' → ') - 1), iif(head = 'link', 'userId', 'other'), substr(rest, instr(rest, ' → ') + 3))))
FROM halves WHERE entry = `id` AND kind = 'character' AND head IN ('rename', 'merge', 'link', 'retire', 'unretire') AND instr(rest, ' → ');
--> statement-breakpoint
-- "new: Kupa (#1, +50)", "drop: Anna (#1)" and "result: 2. Anna – Dani → Anna (#1)". Names are free, so it reads from the end.
WITH cut AS (
  SELECT *, rtrim(rest, '0123456789, +)') AS front FROM halves
  WHERE kind = 'championship' AND head IN ('new', 'start', 'result', 'drop', 'undo', 'cancel', 'confirm', 'resume')
), parts AS (
  SELECT entry, head, substr(front, 1, length(front) - 3) AS subject, substr(rest, length(front) + 1) AS tail FROM cut WHERE front GLOB '* (#'
), rulings AS (
  SELECT *, CAST(tail AS integer) AS number, iif(head = 'new', CAST(substr(tail, instr(tail, '+')) AS integer), 0) AS purse,
    substr(subject, instr(subject, ' → ') + 3) AS winner FROM parts
)
UPDATE `interventions` SET `facts` = CASE
  WHEN head = 'result' THEN json_array(json_object('key', 'championship.logged.result', 'values', json_object('number', number, 'what', json_object(
    'key', iif(winner = '–', 'championship.told.bothLose', 'championship.told.wins'),
    'values', json_object('round', CAST(subject AS integer), 'name', winner,
      'names', substr(substr(subject, 1, instr(subject, ' → ') - 1), instr(subject, '. ') + 2))))))
  WHEN purse > 0 THEN json_array(
    json_object('key', 'championship.logged.new', 'values', json_object('detail', subject, 'number', number)),
    json_object('key', 'championship.logged.purse', 'values', json_object('gold', purse)))
  ELSE json_array(json_object('key', 'championship.logged.' || head, 'values', json_object('detail', subject, 'number', number))) END
FROM rulings WHERE entry = `id`;
--> statement-breakpoint
DROP TABLE halves;
