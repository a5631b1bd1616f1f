CREATE TABLE `characters` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`number` text,
	`active` integer NOT NULL,
	`gold` integer DEFAULT 0 NOT NULL,
	`shelved` text,
	CONSTRAINT "characters_gold" CHECK(gold >= 0)
);
--> statement-breakpoint
CREATE INDEX `characters_user` ON `characters` (`guild_id`,`user_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `characters_active` ON `characters` (`guild_id`,`user_id`) WHERE active;--> statement-breakpoint
CREATE TABLE `copies` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`card` text NOT NULL,
	`serial` integer,
	`artist` text NOT NULL,
	`designer` text NOT NULL,
	`owner_id` integer,
	FOREIGN KEY (`owner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `copies_serial` ON `copies` (`guild_id`,`card`,`serial`) WHERE owner_id is not null;--> statement-breakpoint
CREATE INDEX `copies_owner` ON `copies` (`owner_id`);--> statement-breakpoint
CREATE TABLE `debts` (
	`table_id` integer NOT NULL,
	`loser_id` integer NOT NULL,
	`winner_id` integer NOT NULL,
	`deadline` integer NOT NULL,
	`wake_at` integer NOT NULL,
	PRIMARY KEY(`table_id`, `loser_id`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`loser_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`winner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `debts_wake` ON `debts` (`wake_at`);--> statement-breakpoint
CREATE TABLE `holds` (
	`copy_id` integer PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	FOREIGN KEY (`copy_id`) REFERENCES `copies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `holds_table` ON `holds` (`table_id`);--> statement-breakpoint
CREATE TABLE `ledger` (
	`id` integer PRIMARY KEY NOT NULL,
	`receipt_id` integer NOT NULL,
	`from_id` integer,
	`to_id` integer,
	`gold` integer NOT NULL,
	FOREIGN KEY (`receipt_id`) REFERENCES `receipts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`from_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`to_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "ledger_gold" CHECK(gold > 0 and typeof(gold) = 'integer')
);
--> statement-breakpoint
CREATE INDEX `ledger_receipt` ON `ledger` (`receipt_id`);--> statement-breakpoint
CREATE INDEX `ledger_from` ON `ledger` (`from_id`);--> statement-breakpoint
CREATE INDEX `ledger_to` ON `ledger` (`to_id`);--> statement-breakpoint
CREATE TABLE `makers` (
	`guild_id` text NOT NULL,
	`card` text NOT NULL,
	`artist` text NOT NULL,
	`designer` text NOT NULL,
	PRIMARY KEY(`guild_id`, `card`)
);
--> statement-breakpoint
CREATE TABLE `receipts` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`number` integer NOT NULL,
	`kind` text NOT NULL,
	`table_id` integer,
	`reverses` integer,
	`token` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `receipts_reverses_unique` ON `receipts` (`reverses`);--> statement-breakpoint
CREATE UNIQUE INDEX `receipts_token_unique` ON `receipts` (`token`);--> statement-breakpoint
CREATE UNIQUE INDEX `receipts_number` ON `receipts` (`guild_id`,`number`);--> statement-breakpoint
CREATE INDEX `receipts_table` ON `receipts` (`table_id`);--> statement-breakpoint
CREATE TABLE `trades` (
	`id` integer PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`proposer_id` integer NOT NULL,
	`partner_id` integer NOT NULL,
	`gives` text NOT NULL,
	`asks` text NOT NULL,
	`status` text NOT NULL,
	`deadline` integer,
	FOREIGN KEY (`proposer_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`partner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `trades_proposer` ON `trades` (`proposer_id`);--> statement-breakpoint
CREATE INDEX `trades_partner` ON `trades` (`partner_id`);--> statement-breakpoint
CREATE INDEX `trades_deadline` ON `trades` (`deadline`) WHERE deadline is not null;--> statement-breakpoint
CREATE TABLE `transfers` (
	`id` integer PRIMARY KEY NOT NULL,
	`receipt_id` integer NOT NULL,
	`from_id` integer,
	`to_id` integer,
	`copy_id` integer NOT NULL,
	FOREIGN KEY (`receipt_id`) REFERENCES `receipts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`from_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`to_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`copy_id`) REFERENCES `copies`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `transfers_receipt` ON `transfers` (`receipt_id`);--> statement-breakpoint
CREATE INDEX `transfers_copy` ON `transfers` (`copy_id`);--> statement-breakpoint
CREATE INDEX `transfers_from` ON `transfers` (`from_id`);--> statement-breakpoint
CREATE INDEX `transfers_to` ON `transfers` (`to_id`);