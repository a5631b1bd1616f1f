ALTER TABLE `tables` ADD `policy` text DEFAULT '{"seats":"open","hasStakes":false,"usesOwnedCards":false,"isContested":false,"mayPause":true,"waitsForAbsences":true}' NOT NULL;--> statement-breakpoint
-- Until now a table's kind, and whether it was a game of a match, said what was allowed at it.
UPDATE `tables` SET `policy` = json_object(
  'seats', iif(`match_id` IS NULL, 'open', 'reserved'),
  'hasStakes', json(iif(`kind` = 'official' AND `match_id` IS NULL, 'true', 'false')),
  'usesOwnedCards', json(iif(`kind` = 'official', 'true', 'false')),
  'isContested', json(iif(`kind` = 'official' OR `match_id` IS NOT NULL, 'true', 'false')),
  'mayPause', json(iif(`match_id` IS NULL, 'true', 'false')),
  'waitsForAbsences', json(iif(`match_id` IS NULL, 'true', 'false'))
) WHERE `kind` = 'official' OR `match_id` IS NOT NULL;
--> statement-breakpoint
-- The outbox names no feature's rows any more.
UPDATE `outbox` SET `owed` = json_object('type', 'update', 'of', 'championship', 'id', `owed` ->> 'championshipId', 'guildId', `owed` ->> 'guildId')
WHERE `owed` ->> 'type' = 'championship';
--> statement-breakpoint
UPDATE `outbox` SET `owed` = json_set(`owed`, '$.type', 'dm'), `lane` = replace(`lane`, 'hand:', 'dm:')
WHERE `owed` ->> 'type' = 'hand';
