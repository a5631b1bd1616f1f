CREATE TABLE `academies` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`switches` text NOT NULL,
	`revision` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`kind` text NOT NULL,
	`draft` text NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`, `kind`)
);
--> statement-breakpoint
CREATE TABLE `inventions` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`name` text NOT NULL,
	`entry` text NOT NULL,
	`after_table` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `inventions_name` ON `inventions` (`guild_id`,`name`);--> statement-breakpoint
CREATE TABLE `uploads` (
	`hash` text PRIMARY KEY NOT NULL,
	`png` blob NOT NULL
);
