CREATE TABLE `tallies` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`character_id` integer NOT NULL,
	`official` integer NOT NULL,
	`played` integer NOT NULL,
	`won` integer NOT NULL,
	`drawn` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`, `character_id`, `official`)
);
--> statement-breakpoint
CREATE TABLE `unanswered_grants` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`referee_id` text NOT NULL,
	`character_id` integer NOT NULL,
	`grant` text NOT NULL,
	`reason` text NOT NULL,
	`receipt_number` integer NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
DROP INDEX `rolls_free`;--> statement-breakpoint
CREATE INDEX `rolls_free_channel` ON `rolls` (`channel_id`) WHERE table_id is null;--> statement-breakpoint
CREATE INDEX `rolls_free_user` ON `rolls` (`guild_id`,`user_id`) WHERE table_id is null;--> statement-breakpoint
CREATE TABLE `__new_characters` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`number` text,
	`active` integer NOT NULL,
	`gold` integer DEFAULT 0 NOT NULL,
	`shelved` text,
	CONSTRAINT "characters_gold" CHECK(gold >= 0)
);
--> statement-breakpoint
INSERT INTO `__new_characters`("id", "guild_id", "user_id", "name", "number", "active", "gold", "shelved") SELECT "id", "guild_id", "user_id", "name", "number", "active", "gold", "shelved" FROM `characters`;--> statement-breakpoint
DROP TABLE `characters`;--> statement-breakpoint
ALTER TABLE `__new_characters` RENAME TO `characters`;--> statement-breakpoint
CREATE INDEX `characters_user` ON `characters` (`guild_id`,`user_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `characters_active` ON `characters` (`guild_id`,`user_id`) WHERE active;--> statement-breakpoint
CREATE TABLE `__new_copies` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`card` text NOT NULL,
	`serial` integer,
	`artist` text NOT NULL,
	`designer` text NOT NULL,
	`owner_id` integer,
	FOREIGN KEY (`owner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
INSERT INTO `__new_copies`("id", "guild_id", "card", "serial", "artist", "designer", "owner_id") SELECT "id", "guild_id", "card", "serial", "artist", "designer", "owner_id" FROM `copies`;--> statement-breakpoint
DROP TABLE `copies`;--> statement-breakpoint
ALTER TABLE `__new_copies` RENAME TO `copies`;--> statement-breakpoint
CREATE UNIQUE INDEX `copies_serial` ON `copies` (`guild_id`,`card`,`serial`) WHERE owner_id is not null;--> statement-breakpoint
CREATE INDEX `copies_owner` ON `copies` (`owner_id`);--> statement-breakpoint
CREATE TABLE `__new_trades` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel_id` text NOT NULL,
	`proposer_id` integer NOT NULL,
	`partner_id` integer NOT NULL,
	`gives` text NOT NULL,
	`asks` text NOT NULL,
	`status` text NOT NULL,
	`deadline` integer,
	FOREIGN KEY (`proposer_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`partner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
INSERT INTO `__new_trades`("id", "channel_id", "proposer_id", "partner_id", "gives", "asks", "status", "deadline") SELECT "id", "channel_id", "proposer_id", "partner_id", "gives", "asks", "status", "deadline" FROM `trades`;--> statement-breakpoint
DROP TABLE `trades`;--> statement-breakpoint
ALTER TABLE `__new_trades` RENAME TO `trades`;--> statement-breakpoint
CREATE INDEX `trades_proposer` ON `trades` (`proposer_id`);--> statement-breakpoint
CREATE INDEX `trades_partner` ON `trades` (`partner_id`);--> statement-breakpoint
CREATE INDEX `trades_deadline` ON `trades` (`deadline`) WHERE deadline is not null;--> statement-breakpoint
ALTER TABLE `seats` ADD `ended_at` integer;--> statement-breakpoint
CREATE INDEX `seats_ended` ON `seats` (`user_id`,`ended_at`);--> statement-breakpoint
ALTER TABLE `tables` ADD `paused_by` text DEFAULT 'referee' NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `question_shift` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE `seats` SET `ended_at` = (SELECT ended_at FROM `tables` WHERE id = table_id);
--> statement-breakpoint
INSERT INTO `tallies`
SELECT t.guild_id, s.user_id, coalesce(s.character_id, 0), t.kind = 'official', count(*), sum(s.won), sum(s.tied)
FROM `seats` s JOIN `tables` t ON t.id = s.table_id
WHERE t.game = 'negyvenes' AND t.status = 'finished' AND t.verdict = 'clean'
	AND NOT EXISTS (SELECT 1 FROM `seats` other WHERE other.table_id = t.id AND other.user_id IS NULL)
GROUP BY 1, 2, 3, 4;
