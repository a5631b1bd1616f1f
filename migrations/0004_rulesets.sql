CREATE TABLE `rulesets` (
	`hash` text PRIMARY KEY NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `seats` ADD `tied` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `ruleset_hash` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `state_shape` text;--> statement-breakpoint
ALTER TABLE `tables` DROP COLUMN `rules_version`;