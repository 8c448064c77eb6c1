CREATE TABLE `checkouts` (
	`run_id` integer NOT NULL,
	`time` integer NOT NULL,
	`state` text NOT NULL,
	PRIMARY KEY(`run_id`, `time`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `error_groups` ADD `title` text;--> statement-breakpoint
ALTER TABLE `rebuilds` ADD `reached` text;