CREATE TABLE `rebuilds` (
	`run_id` integer NOT NULL,
	`line_index` integer NOT NULL,
	`tool` text NOT NULL,
	`part` text NOT NULL,
	`is_first` integer NOT NULL,
	`position` integer NOT NULL,
	`time` integer NOT NULL,
	`end_position` integer,
	`end_time` integer,
	`outcome` text,
	`ran` text,
	PRIMARY KEY(`run_id`, `line_index`, `tool`, `part`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `chunk_data` ADD `parts` blob;--> statement-breakpoint
ALTER TABLE `error_groups` ADD `part` text;--> statement-breakpoint
ALTER TABLE `error_groups` ADD `kind` text;--> statement-breakpoint
ALTER TABLE `error_groups` ADD `tool` text;--> statement-breakpoint
ALTER TABLE `error_groups` ADD `test` text;--> statement-breakpoint
ALTER TABLE `error_groups` ADD `stored_at` integer;--> statement-breakpoint
ALTER TABLE `runs` ADD `root` text;--> statement-breakpoint
ALTER TABLE `runs` ADD `parts` text;--> statement-breakpoint
ALTER TABLE `runs` ADD `withdrawn_errors` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `runs` ADD `dropped_errors` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `runs_by_root` ON `runs` (`root`);