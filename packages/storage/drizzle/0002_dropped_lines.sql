ALTER TABLE `chunks` ADD `bytes` integer;--> statement-breakpoint
ALTER TABLE `chunks` ADD `dropped_lines` integer;--> statement-breakpoint
ALTER TABLE `runs` ADD `dropped_lines` integer DEFAULT 0 NOT NULL;