CREATE TABLE `outbox_runs` (
	`run_id` integer NOT NULL,
	`cluster` text NOT NULL,
	`key` text NOT NULL,
	`host` text NOT NULL,
	`wrapper` integer,
	`is_history` integer DEFAULT false NOT NULL,
	`sent` integer DEFAULT 0 NOT NULL,
	`is_done` integer DEFAULT false NOT NULL,
	`lost_lines` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`run_id`, `cluster`)
);
--> statement-breakpoint
CREATE INDEX `outbox_runs_waiting` ON `outbox_runs` (`is_done`);--> statement-breakpoint
CREATE TABLE `outbox_summaries` (
	`uuid` text NOT NULL,
	`cluster` text NOT NULL,
	`host` text NOT NULL,
	`changes` integer DEFAULT 1 NOT NULL,
	`sent` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`uuid`, `cluster`)
);
--> statement-breakpoint
ALTER TABLE `runs` ADD `is_unredacted` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE TRIGGER `outbox_loses_lines` AFTER DELETE ON `chunks` WHEN old.`dropped_lines` IS NULL BEGIN
  UPDATE `outbox_runs`
  SET `lost_lines` = `lost_lines` + old.`debug_lines` + old.`info_lines` + old.`warn_lines` + old.`error_lines`
  WHERE `run_id` = old.`run_id` AND `sent` < old.`last_position`;
END;
--> statement-breakpoint
CREATE TRIGGER `outbox_summary_deleted` AFTER DELETE ON `summaries` BEGIN
  UPDATE `outbox_summaries` SET `changes` = `changes` + 1 WHERE `uuid` = old.`uuid`;
END;
