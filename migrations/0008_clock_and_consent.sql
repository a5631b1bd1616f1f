CREATE TABLE `absences` (
	`user_id` text NOT NULL,
	`from` integer NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `absences_user` ON `absences` (`user_id`);--> statement-breakpoint
CREATE TABLE `held_stakes` (
	`table_id` integer PRIMARY KEY NOT NULL,
	`deadline` integer NOT NULL,
	`awaited` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `dm_channels` ADD `wanted` text DEFAULT 'all' NOT NULL;--> statement-breakpoint
ALTER TABLE `guilds` ADD `pace` text DEFAULT 'live' NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `team` integer;--> statement-breakpoint
ALTER TABLE `seats` ADD `ranks_seen` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `ranks_asked` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `wants_pause` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `dm_message_id` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `asked` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `away_until` integer;--> statement-breakpoint
ALTER TABLE `tables` ADD `rematch_of` integer;