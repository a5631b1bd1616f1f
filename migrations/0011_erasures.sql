CREATE TABLE `erasures` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`wiped` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE `interventions` ADD `character_id` integer;