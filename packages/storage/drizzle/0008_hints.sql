ALTER TABLE `error_groups` ADD `role` text;--> statement-breakpoint
ALTER TABLE `error_groups` ADD `traits` text;--> statement-breakpoint
ALTER TABLE `error_groups` ADD `first_line` integer;--> statement-breakpoint
CREATE INDEX `error_groups_failures` ON `error_groups` (`run_id`) WHERE role IN ('summary', 'exit');--> statement-breakpoint
ALTER TABLE `runs` ADD `is_full_screen` integer DEFAULT false NOT NULL;