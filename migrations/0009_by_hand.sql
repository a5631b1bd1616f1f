CREATE TABLE `__new_held_stakes` (
	`table_id` integer PRIMARY KEY NOT NULL,
	`deadline` integer,
	`awaited` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
INSERT INTO `__new_held_stakes`("table_id", "deadline", "awaited") SELECT "table_id", "deadline", "awaited" FROM `held_stakes`;--> statement-breakpoint
DROP TABLE `held_stakes`;--> statement-breakpoint
ALTER TABLE `__new_held_stakes` RENAME TO `held_stakes`;--> statement-breakpoint
ALTER TABLE `rolls` ADD `hand_table_id` integer;--> statement-breakpoint
ALTER TABLE `rolls` ADD `kind` text;--> statement-breakpoint
CREATE INDEX `rolls_by_hand` ON `rolls` (`hand_table_id`) WHERE hand_table_id is not null;--> statement-breakpoint
ALTER TABLE `seats` ADD `ends_with` integer;--> statement-breakpoint
ALTER TABLE `tables` ADD `mode` text DEFAULT 'bot' NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `time_left` integer;--> statement-breakpoint
ALTER TABLE `tables` ADD `confirmed` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `characters` ADD `retired` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `debts` ADD `away_until` integer;--> statement-breakpoint
CREATE INDEX `interventions_table` ON `interventions` (`table_id`);--> statement-breakpoint
CREATE INDEX `copies_returned` ON `copies` (`guild_id`,`card`,`serial`) WHERE owner_id is null;