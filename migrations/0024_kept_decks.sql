CREATE TABLE `kept_decks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`character_id` integer,
	`name` text NOT NULL,
	`cards` text NOT NULL,
	`ranks` text NOT NULL,
	`recency` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `kept_decks_user` ON `kept_decks` (`guild_id`,`user_id`);--> statement-breakpoint
-- The deck in `members` was the active character's, or the person's own if they had none.
INSERT INTO `kept_decks` (`guild_id`, `user_id`, `character_id`, `name`, `cards`, `ranks`, `recency`)
SELECT m.`guild_id`, m.`user_id`, c.`id`, '', m.`deck`, m.`ranks`, 1
FROM `members` m LEFT JOIN `characters` c ON c.`guild_id` = m.`guild_id` AND c.`user_id` = m.`user_id` AND c.`active`;--> statement-breakpoint
-- A character that came back from retirement, or was linked, could be active and still have a shelved deck.
INSERT INTO `kept_decks` (`guild_id`, `user_id`, `character_id`, `name`, `cards`, `ranks`)
SELECT `guild_id`, `user_id`, `id`, iif(`active`, `name`, ''), `shelved` ->> 'deck', `shelved` ->> 'ranks'
FROM `characters` WHERE `shelved` IS NOT NULL;--> statement-breakpoint
-- These open questions name no deck.
DELETE FROM `confirmations` WHERE `step` IN ('keepDeck', 'shuffleDeck');--> statement-breakpoint
ALTER TABLE `entrants` ADD `deck_id` integer;--> statement-breakpoint
ALTER TABLE `members` DROP COLUMN `deck`;--> statement-breakpoint
ALTER TABLE `members` DROP COLUMN `ranks`;--> statement-breakpoint
ALTER TABLE `characters` DROP COLUMN `shelved`;