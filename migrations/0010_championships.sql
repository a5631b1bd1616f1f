CREATE TABLE `championships` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`number` integer NOT NULL,
	`channel_id` text NOT NULL,
	`threads_in` text NOT NULL,
	`name` text NOT NULL,
	`format` text NOT NULL,
	`kind` text NOT NULL,
	`pace` text NOT NULL,
	`rounds` integer,
	`best_of` integer NOT NULL,
	`cut` integer,
	`fee` integer NOT NULL,
	`purse` integer NOT NULL,
	`shares` text NOT NULL,
	`status` text NOT NULL,
	`seed` text NOT NULL,
	`rolls` text NOT NULL,
	`ruleset_hash` text DEFAULT '' NOT NULL,
	`board_message_id` text,
	`board_stage` text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `championships_number` ON `championships` (`guild_id`,`number`);--> statement-breakpoint
CREATE UNIQUE INDEX `championships_live` ON `championships` (`channel_id`) WHERE status in ('signup', 'running');--> statement-breakpoint
CREATE INDEX `championships_channel` ON `championships` (`channel_id`);--> statement-breakpoint
CREATE TABLE `entrants` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`championship_id` integer NOT NULL,
	`user_id` text,
	`character_id` integer,
	`name` text NOT NULL,
	`cards` text DEFAULT '[]' NOT NULL,
	`ranks` text DEFAULT '[]' NOT NULL,
	`seeding` integer DEFAULT 0 NOT NULL,
	`dropped` integer DEFAULT false NOT NULL,
	`prize` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`championship_id`) REFERENCES `championships`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `entrants_user` ON `entrants` (`championship_id`,`user_id`);--> statement-breakpoint
CREATE TABLE `matches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`championship_id` integer NOT NULL,
	`round` integer NOT NULL,
	`slot` integer,
	`players` text NOT NULL,
	`decided_by` text,
	`winner_id` integer,
	`absent` text DEFAULT '[]' NOT NULL,
	`channel_id` text,
	`starter_id` text,
	`displaced` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`championship_id`) REFERENCES `championships`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `matches_championship` ON `matches` (`championship_id`);--> statement-breakpoint
CREATE INDEX `matches_channel` ON `matches` (`channel_id`);--> statement-breakpoint
CREATE TABLE `rated_servers` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`missed` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `ratings` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`character_id` integer NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`games` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`, `character_id`)
);
--> statement-breakpoint
CREATE TABLE `entries` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`character_id` integer NOT NULL,
	`championship` integer NOT NULL,
	PRIMARY KEY(`character_id`, `championship`),
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `entry_holds` (
	`copy_id` integer PRIMARY KEY NOT NULL,
	`character_id` integer NOT NULL,
	`championship` integer NOT NULL,
	FOREIGN KEY (`copy_id`) REFERENCES `copies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `seats` ADD `ready` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `match_id` integer;--> statement-breakpoint
CREATE INDEX `tables_match` ON `tables` (`match_id`) WHERE match_id is not null;