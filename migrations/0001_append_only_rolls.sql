CREATE TRIGGER `rolls_no_update` BEFORE UPDATE ON `rolls` BEGIN SELECT RAISE(ABORT, 'the roll log is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `rolls_no_delete` BEFORE DELETE ON `rolls` BEGIN SELECT RAISE(ABORT, 'the roll log is append-only'); END;
