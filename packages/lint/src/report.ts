/** One problem in a file. Lines and columns count from 1. */
export interface Failure {
  rule_id: string;
  message: string;
  line: number;
  column: number;
  severity: 'error' | 'warning';
}

export interface FileResult {
  /** Relative to the workspace, with forward slashes; absolute for a file outside it. */
  file_path: string;
  failures: Failure[];
}

/** The outcome of linting. As JSON, it is the `mcp` reporter's output. Empty lists other than `results` are left out. */
export interface LintReport {
  /** 0: clean. 1: findings. 2: could not run, wholly or in part; `results` holds what was found all the same. */
  exit_code: 0 | 1 | 2;
  totals: {
    files_checked?: number;
    files_with_failures: number;
    failures: number;
    /** The failures that `fix` would mend. */
    fixable?: number;
    skipped?: number;
    fixed_files?: number;
  };
  /** The programs that gave a report. */
  ran?: string[];
  /** `linter` is null where a path could not be read, or there was nothing to give to any. */
  could_not_run?: { linter: string | null; files: number; reason: string }[];
  /** Files that were asked for, and that no program checked. */
  skipped?: { file_path: string; reason: string }[];
  /** With `fix`, the files that changed. Present even if there is none. */
  fixed_files?: string[];
  notes?: string[];
  /** The files that have failures, ordered by path, then by line and column. */
  results: FileResult[];
}
