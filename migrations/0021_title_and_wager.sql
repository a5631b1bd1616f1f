ALTER TABLE `tables` ADD `title` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `wager` text;