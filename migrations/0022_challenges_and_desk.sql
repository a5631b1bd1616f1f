CREATE TABLE `invitations` (
	`table_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`from_id` text NOT NULL,
	`declined` integer DEFAULT false NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`table_id`, `user_id`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `invitations_user` ON `invitations` (`user_id`);--> statement-breakpoint
CREATE TABLE `desks` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`known_keys` text NOT NULL,
	`told_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `goods_requests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`character_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`goods` text NOT NULL,
	`reason` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `goods_requests_guild` ON `goods_requests` (`guild_id`);--> statement-breakpoint
CREATE TABLE `referees` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`channel_id` text,
	PRIMARY KEY(`guild_id`, `user_id`)
);
--> statement-breakpoint
CREATE INDEX `tables_unconfirmed` ON `tables` (`guild_id`,`ended_at`) WHERE mode = 'hand' and status = 'finished' and not confirmed;--> statement-breakpoint
-- Whoever is in the log has been a referee. Discord is asked whether they still are, before any is called.
INSERT INTO `referees` (`guild_id`, `user_id`)
SELECT DISTINCT `guild_id`, `referee_id` FROM `interventions` WHERE `referee_id` GLOB '[1-9]*';
