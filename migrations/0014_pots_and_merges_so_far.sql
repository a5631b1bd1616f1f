-- Who announced and started each championship stood in the referees' log alone.
UPDATE `championships` SET
  `announcer_id` = (SELECT `referee_id` FROM `interventions` log WHERE log.`guild_id` = `championships`.`guild_id`
    AND `action` = 'championship' AND `detail` LIKE 'new: %(#' || `number` || ', +' || `purse` || ')'),
  (`referee_id`, `started_at`) = (SELECT max(`referee_id`), coalesce(max(`at`), 0) FROM `interventions` log
    WHERE log.`guild_id` = `championships`.`guild_id`
    AND `action` = 'championship' AND `detail` LIKE 'start: %(#' || `number` || ')'),
  `pot` = CASE `status` WHEN 'finished' THEN 'released' WHEN 'cancelled' THEN 'refunded' ELSE 'pending' END,
  `deadline` = iif(`status` = 'signup', (unixepoch() + 60 * 24 * 60 * 60) * 1000, NULL);
--> statement-breakpoint
UPDATE `entrants` SET `received` = (SELECT iif(`status` = 'cancelled', `fee`, `prize`) FROM `championships` WHERE `id` = `championship_id`);
--> statement-breakpoint
-- A referee's drop is a disqualification. Championships that have paid out keep their standings.
UPDATE `entrants` SET `disqualified` = 1 WHERE `dropped` AND EXISTS (
  SELECT 1 FROM `championships` contest JOIN `interventions` log ON log.`guild_id` = contest.`guild_id`
  WHERE contest.`id` = `championship_id` AND `status` = 'running' AND `action` = 'championship' AND log.`at` >= `started_at`
  AND `detail` = 'drop: ' || `entrants`.`name` || ' (#' || `number` || ')');
--> statement-breakpoint
-- Merges stood in the log alone, by name. A merge's receipt is the last one made before its entry in the log.
INSERT INTO `merges` (`from_id`, `into_id`, `receipt_id`, `at`)
SELECT gone.`id`, heir.`id`, (
    SELECT max(receipt.`id`) FROM `receipts` receipt
    WHERE receipt.`guild_id` = log.`guild_id` AND `kind` = 'move' AND receipt.`at` BETWEEN log.`at` - 5000 AND log.`at`
    AND receipt.`id` IN (
      SELECT `receipt_id` FROM `ledger` WHERE `from_id` = gone.`id` AND `to_id` = heir.`id`
      UNION SELECT `receipt_id` FROM `transfers` WHERE `from_id` = gone.`id` AND `to_id` = heir.`id`)
  ), log.`at`
FROM `interventions` log
JOIN `characters` heir ON heir.`guild_id` = log.`guild_id` AND iif(log.`character_id` IS NULL,
  instr(`detail` || char(10), ' → ' || heir.`name` || coalesce(' #' || heir.`number`, '') || char(10)),
  heir.`id` = log.`character_id`)
JOIN `characters` gone ON gone.`guild_id` = log.`guild_id` AND gone.`id` != heir.`id` AND gone.`user_id` IN (heir.`user_id`, '')
  AND instr(`detail`, 'merge: ' || gone.`name` || coalesce(' #' || gone.`number`, '') || ' → ') = 1
WHERE `action` = 'character'
ORDER BY log.`id`;
--> statement-breakpoint
-- The rules for which games count have changed, so each server is recounted when its leaderboard is next read.
DELETE FROM `rated_servers`;
