ALTER TABLE `championships` ADD `last_match_id` integer;--> statement-breakpoint
ALTER TABLE `championships` ADD `last_drop_id` integer;--> statement-breakpoint
ALTER TABLE `entrants` ADD `missed_rounds` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `entrants` ADD `was_ready` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- Who missed a round stood in its match alone.
UPDATE `entrants` SET `missed_rounds` = (
  SELECT json_group_array(`round`) FROM `matches`, json_each(`matches`.`absent`) away
  WHERE `matches`.`championship_id` = `entrants`.`championship_id` AND away.`value` = `entrants`.`id`);
