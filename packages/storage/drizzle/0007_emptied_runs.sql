DROP INDEX `runs_by_age`;--> statement-breakpoint
CREATE INDEX `runs_emptied` ON `runs` (`stored_at`) WHERE chunks = 0;