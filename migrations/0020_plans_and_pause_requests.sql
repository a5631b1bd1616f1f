CREATE TABLE `plans` (
	`table_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`draw_to` integer,
	`forty` integer NOT NULL,
	`stopped` text,
	PRIMARY KEY(`table_id`, `seat`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `moves` ADD `planned` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `dm_digest` text;--> statement-breakpoint
ALTER TABLE `seats` ADD `dm_retry_at` integer;--> statement-breakpoint
CREATE INDEX `seats_dm_retry` ON `seats` (`dm_retry_at`) WHERE dm_retry_at is not null;--> statement-breakpoint
ALTER TABLE `tables` ADD `pause_lapses_at` integer;--> statement-breakpoint
CREATE INDEX `tables_pause` ON `tables` (`pause_lapses_at`) WHERE pause_lapses_at is not null;--> statement-breakpoint
CREATE INDEX `tables_away` ON `tables` (`away_until`) WHERE away_until is not null;--> statement-breakpoint
-- A request for a pause that is open gets its time from now.
UPDATE `tables` SET `pause_lapses_at` = (unixepoch() + iif(`pace` = 'slow', 3 * 24 * 60 * 60, 5 * 60)) * 1000
WHERE `status` = 'running' AND `id` IN (SELECT `table_id` FROM `seats` WHERE `wants_pause`);
