CREATE TABLE `claims` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`character_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`user_name` text NOT NULL,
	`channel_id` text NOT NULL,
	`status` text NOT NULL,
	`at` integer NOT NULL,
	`deadline` integer NOT NULL,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `claims_user` ON `claims` (`guild_id`,`user_id`);--> statement-breakpoint
CREATE INDEX `claims_deadline` ON `claims` (`deadline`);--> statement-breakpoint
CREATE UNIQUE INDEX `claims_open` ON `claims` (`character_id`,`user_id`) WHERE status = 'open';--> statement-breakpoint
CREATE TABLE `player_hints` (
	`character_id` integer PRIMARY KEY NOT NULL,
	`player` text NOT NULL,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
