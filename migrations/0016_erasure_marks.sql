CREATE TABLE `former_names` (
	`character_id` integer NOT NULL,
	`name` text NOT NULL,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `erasures` ADD `mark` text;--> statement-breakpoint
CREATE TRIGGER `characters_renamed` AFTER UPDATE OF `name`, `number` ON `characters`
WHEN old.name != new.name OR old.number IS NOT new.number
BEGIN INSERT INTO `former_names` VALUES (old.id, old.name || coalesce(' #' || old.number, '')); END;
