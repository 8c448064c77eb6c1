CREATE TABLE `chunk_data` (
	`chunk_id` integer PRIMARY KEY NOT NULL,
	`details` blob NOT NULL,
	`text` blob NOT NULL,
	FOREIGN KEY (`chunk_id`) REFERENCES `chunks`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `chunk_filters` (
	`chunk_id` integer PRIMARY KEY NOT NULL,
	`bits` blob NOT NULL,
	FOREIGN KEY (`chunk_id`) REFERENCES `chunks`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `chunks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`run_id` integer NOT NULL,
	`state` text NOT NULL,
	`first_position` integer NOT NULL,
	`last_position` integer NOT NULL,
	`min_time` integer NOT NULL,
	`max_time` integer NOT NULL,
	`stored_at` integer NOT NULL,
	`debug_lines` integer NOT NULL,
	`info_lines` integer NOT NULL,
	`warn_lines` integer NOT NULL,
	`error_lines` integer NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `chunks_by_run` ON `chunks` (`run_id`,`last_position`);--> statement-breakpoint
CREATE INDEX `chunks_by_position` ON `chunks` (`last_position`,`first_position`);--> statement-breakpoint
CREATE INDEX `chunks_by_age` ON `chunks` (`stored_at`);--> statement-breakpoint
CREATE INDEX `chunks_unindexed` ON `chunks` (`id`) WHERE state <> 'indexed';--> statement-breakpoint
CREATE TABLE `error_groups` (
	`id` integer PRIMARY KEY NOT NULL,
	`run_id` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`fingerprint_version` integer NOT NULL,
	`count` integer NOT NULL,
	`first_position` integer NOT NULL,
	`last_position` integer NOT NULL,
	`first_time` integer NOT NULL,
	`last_time` integer NOT NULL,
	`log_id` integer,
	`file` text,
	`line` integer,
	`column_number` integer,
	`code` text,
	`message` text NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `error_groups_by_run` ON `error_groups` (`run_id`,`fingerprint`);--> statement-breakpoint
CREATE INDEX `error_groups_by_fingerprint` ON `error_groups` (`fingerprint`);--> statement-breakpoint
CREATE TABLE `error_occurrences` (
	`group_id` integer NOT NULL,
	`first_position` integer NOT NULL,
	`last_position` integer NOT NULL,
	`first_time` integer NOT NULL,
	`last_time` integer NOT NULL,
	`count` integer NOT NULL,
	`moments` blob NOT NULL,
	PRIMARY KEY(`group_id`, `first_position`),
	FOREIGN KEY (`group_id`) REFERENCES `error_groups`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`command` text NOT NULL,
	`cwd` text,
	`project` text,
	`branch` text,
	`commit_hash` text,
	`pid` integer,
	`status` text NOT NULL,
	`exit_code` integer,
	`signal` text,
	`start_time` integer NOT NULL,
	`end_time` integer,
	`start_position` integer NOT NULL,
	`end_position` integer,
	`rebuild_position` integer,
	`rebuild_time` integer,
	`lock` text,
	`stored_at` integer NOT NULL,
	`min_time` integer,
	`max_time` integer,
	`chunks` integer DEFAULT 0 NOT NULL,
	`debug_lines` integer DEFAULT 0 NOT NULL,
	`info_lines` integer DEFAULT 0 NOT NULL,
	`warn_lines` integer DEFAULT 0 NOT NULL,
	`error_lines` integer DEFAULT 0 NOT NULL,
	`cpu_percent` real,
	`memory_bytes` integer,
	`peak_cpu_percent` real,
	`peak_memory_bytes` integer,
	`pending` text
);
--> statement-breakpoint
CREATE INDEX `runs_by_name` ON `runs` (`name`,`project`);--> statement-breakpoint
CREATE INDEX `runs_by_age` ON `runs` (`stored_at`);--> statement-breakpoint
CREATE INDEX `runs_running` ON `runs` (`id`) WHERE status = 'running';--> statement-breakpoint
CREATE INDEX `runs_pending` ON `runs` (`id`) WHERE pending IS NOT NULL;--> statement-breakpoint
CREATE TABLE `samples` (
	`run_id` integer NOT NULL,
	`time` integer NOT NULL,
	`cpu_percent` real NOT NULL,
	`memory_bytes` integer NOT NULL,
	PRIMARY KEY(`run_id`, `time`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `samples_by_age` ON `samples` (`time`);--> statement-breakpoint
CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `summaries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`time` integer NOT NULL,
	`project` text NOT NULL,
	`imported` integer NOT NULL,
	`title` text NOT NULL,
	`tags` text NOT NULL,
	`llm_model` text,
	`branch` text,
	`commit_hash` text,
	`description` text NOT NULL,
	`files_changed` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `summaries_uuid_unique` ON `summaries` (`uuid`);--> statement-breakpoint
CREATE INDEX `summaries_by_project` ON `summaries` (`project`,`time`);--> statement-breakpoint
CREATE INDEX `summaries_by_time` ON `summaries` (`time`);--> statement-breakpoint
CREATE TABLE `summary_errors` (
	`summary_id` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`fingerprint_version` integer NOT NULL,
	`file` text,
	`message` text NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`summary_id`, `fingerprint`),
	FOREIGN KEY (`summary_id`) REFERENCES `summaries`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `summary_errors_by_fingerprint` ON `summary_errors` (`fingerprint`);--> statement-breakpoint
CREATE INDEX `summary_errors_by_version` ON `summary_errors` (`fingerprint_version`);--> statement-breakpoint
CREATE TABLE `trace_shapes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`run_id` integer,
	`process_name` text,
	`process_id` integer,
	`action` text NOT NULL,
	`keys` text NOT NULL,
	`lock` text,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `trace_shapes_by_run` ON `trace_shapes` (`run_id`,`action`,`keys`,`process_id`);--> statement-breakpoint
CREATE INDEX `trace_shapes_by_action` ON `trace_shapes` (`action`);--> statement-breakpoint
CREATE INDEX `trace_shapes_by_process_name` ON `trace_shapes` (`process_name`);--> statement-breakpoint
CREATE INDEX `trace_shapes_by_process_id` ON `trace_shapes` (`process_id`);--> statement-breakpoint
CREATE INDEX `trace_shapes_importing` ON `trace_shapes` (`lock`) WHERE lock IS NOT NULL;--> statement-breakpoint
CREATE TABLE `traces` (
	`id` integer PRIMARY KEY NOT NULL,
	`shape_id` integer NOT NULL,
	`raw_id` text NOT NULL,
	`parent_id` text,
	`trace_id` text,
	`time` integer,
	`function_name` text,
	`variable_name` text,
	`rest` text NOT NULL,
	`stored_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `traces_by_raw_id` ON `traces` (`raw_id`);--> statement-breakpoint
CREATE INDEX `traces_by_parent_id` ON `traces` (`parent_id`);--> statement-breakpoint
CREATE INDEX `traces_by_shape_id` ON `traces` (`shape_id`);--> statement-breakpoint
CREATE INDEX `traces_by_time` ON `traces` (`time`);--> statement-breakpoint
CREATE INDEX `traces_by_trace_id` ON `traces` (`trace_id`) WHERE trace_id IS NOT NULL;--> statement-breakpoint
CREATE INDEX `traces_by_function_name` ON `traces` (`function_name`) WHERE function_name IS NOT NULL;--> statement-breakpoint
CREATE INDEX `traces_by_variable_name` ON `traces` (`variable_name`) WHERE variable_name IS NOT NULL;--> statement-breakpoint
-- drizzle-kit cannot declare virtual tables or triggers. These are written by hand.
CREATE VIRTUAL TABLE `chunk_index` USING fts5(trigrams, content='', contentless_delete=1, detail=none, tokenize='ascii');
--> statement-breakpoint
CREATE VIRTUAL TABLE `summary_stems` USING fts5(title, description, tags, project, files, errors, content='', contentless_delete=1, tokenize='porter unicode61 remove_diacritics 2');
--> statement-breakpoint
CREATE VIRTUAL TABLE `summary_words` USING fts5(title, description, tags, project, files, errors, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2');
