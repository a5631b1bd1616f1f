CREATE TABLE `dispute_windows` (
	`table_id` integer PRIMARY KEY NOT NULL,
	`deadline` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `dispute_windows_deadline` ON `dispute_windows` (`deadline`);--> statement-breakpoint
CREATE TABLE `disputes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`reason` text NOT NULL,
	`raised_at` integer NOT NULL,
	`hold_ms` integer NOT NULL,
	`deadline` integer,
	`outcome` text,
	`referee_id` text,
	`ruling` text DEFAULT '' NOT NULL,
	`after_move` integer DEFAULT 0 NOT NULL,
	`awaited` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `disputes_seat` ON `disputes` (`table_id`,`seat`);--> statement-breakpoint
CREATE INDEX `disputes_deadline` ON `disputes` (`deadline`) WHERE deadline is not null;--> statement-breakpoint
CREATE INDEX `disputes_raised` ON `disputes` (`raised_at`);--> statement-breakpoint
ALTER TABLE `tables` ADD `inquiry_since` integer;--> statement-breakpoint
CREATE INDEX `tables_inquiry` ON `tables` (`inquiry_since`) WHERE inquiry_since is not null;