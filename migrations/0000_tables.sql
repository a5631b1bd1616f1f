CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`lane` text NOT NULL,
	`owed` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `outbox_lane` ON `outbox` (`lane`);--> statement-breakpoint
CREATE TABLE `dm_channels` (
	`user_id` text PRIMARY KEY NOT NULL,
	`channel_id` text,
	`closed_until` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `guilds` (
	`id` text PRIMARY KEY NOT NULL,
	`language` text NOT NULL,
	`referee_role_id` text
);
--> statement-breakpoint
CREATE TABLE `members` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`answers` text NOT NULL,
	`rank_prompts` integer NOT NULL,
	`deck` text NOT NULL,
	`ranks` text NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`)
);
--> statement-breakpoint
CREATE TABLE `interventions` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`referee_id` text NOT NULL,
	`action` text NOT NULL,
	`table_id` integer,
	`detail` text NOT NULL,
	`reason` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `interventions_guild` ON `interventions` (`guild_id`);--> statement-breakpoint
CREATE TABLE `moves` (
	`table_id` integer NOT NULL,
	`number` integer NOT NULL,
	`seat` integer NOT NULL,
	`move` text NOT NULL,
	`events` text NOT NULL,
	`made_by` text NOT NULL,
	`on_turn` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`table_id`, `number`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `rolls` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`table_id` integer,
	`number` integer,
	`move_number` integer,
	`seat` integer,
	`user_id` text,
	`character` text NOT NULL,
	`sides` integer NOT NULL,
	`result` integer NOT NULL,
	`reason` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rolls_number` ON `rolls` (`table_id`,`number`);--> statement-breakpoint
CREATE INDEX `rolls_free` ON `rolls` (`guild_id`) WHERE table_id is null;--> statement-breakpoint
CREATE TABLE `seats` (
	`table_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`user_id` text,
	`character_id` integer,
	`name` text NOT NULL,
	`deck` text,
	`won` integer DEFAULT false NOT NULL,
	`agreed_to_open` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`table_id`, `seat`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `seats_user` ON `seats` (`user_id`,`table_id`);--> statement-breakpoint
CREATE TABLE `tables` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`number` integer NOT NULL,
	`channel_id` text NOT NULL,
	`game` text NOT NULL,
	`rules_version` integer NOT NULL,
	`kind` text NOT NULL,
	`pace` text NOT NULL,
	`teams` integer NOT NULL,
	`stake` integer NOT NULL,
	`first_user_id` text,
	`judge_id` text,
	`seed` text NOT NULL,
	`seal` text NOT NULL,
	`status` text NOT NULL,
	`paused` integer DEFAULT false NOT NULL,
	`setup` text,
	`state` text,
	`move_count` integer DEFAULT 0 NOT NULL,
	`roll_count` integer DEFAULT 0 NOT NULL,
	`deadline` integer,
	`wake_at` integer,
	`board_message_id` text,
	`verdict` text,
	`opened_at` integer NOT NULL,
	`ended_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tables_number` ON `tables` (`guild_id`,`number`);--> statement-breakpoint
CREATE UNIQUE INDEX `tables_live` ON `tables` (`channel_id`) WHERE status in ('lobby', 'running');--> statement-breakpoint
CREATE INDEX `tables_channel` ON `tables` (`channel_id`);--> statement-breakpoint
CREATE INDEX `tables_wake` ON `tables` (`wake_at`) WHERE wake_at is not null;--> statement-breakpoint
CREATE TABLE `talk` (
	`id` integer PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	`after_move` integer NOT NULL,
	`seat` integer NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `talk_table` ON `talk` (`table_id`);