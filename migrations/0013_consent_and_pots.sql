CREATE TABLE `confirmations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`step` text NOT NULL,
	`args` text NOT NULL,
	`digest` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `confirmations_user` ON `confirmations` (`user_id`);--> statement-breakpoint
CREATE TABLE `clock_readings` (
	`id` integer PRIMARY KEY NOT NULL,
	`last_ran_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `looks` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`referee_id` text NOT NULL,
	`user_id` text,
	`bars` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `looks_referee` ON `looks` (`referee_id`,`guild_id`);--> statement-breakpoint
CREATE INDEX `looks_time` ON `looks` (`guild_id`,`at`);--> statement-breakpoint
CREATE TABLE `merges` (
	`id` integer PRIMARY KEY NOT NULL,
	`from_id` integer NOT NULL,
	`into_id` integer NOT NULL,
	`receipt_id` integer,
	`at` integer NOT NULL,
	FOREIGN KEY (`from_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`into_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`receipt_id`) REFERENCES `receipts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `dm_channels` ADD `has_left` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `accepted_terms` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `asked_terms` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` DROP COLUMN `ranks_seen`;--> statement-breakpoint
ALTER TABLE `seats` DROP COLUMN `ranks_asked`;--> statement-breakpoint
ALTER TABLE `championships` ADD `announcer_id` text;--> statement-breakpoint
ALTER TABLE `championships` ADD `referee_id` text;--> statement-breakpoint
ALTER TABLE `championships` ADD `started_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `championships` ADD `pot` text DEFAULT 'pending' NOT NULL;--> statement-breakpoint
ALTER TABLE `championships` ADD `deadline` integer;--> statement-breakpoint
ALTER TABLE `championships` ADD `suspended` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `championships_deadline` ON `championships` (`deadline`) WHERE deadline is not null;--> statement-breakpoint
ALTER TABLE `entrants` ADD `disqualified` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `entrants` ADD `received` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `debts` ADD `awaits_referee` integer DEFAULT false NOT NULL;