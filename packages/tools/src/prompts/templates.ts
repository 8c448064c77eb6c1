export interface Template {
  title: string;
  description: string;
  tag: string;
  /** What the summary's description should answer. */
  sections: string[];
}

/** The prompts, by name. */
export const TEMPLATES: Record<string, Template> = {
  summarize_bug_fix: {
    title: 'Summarize a bug fix',
    description: 'Save what was broken and how it was fixed, from the facts of the current stretch of work.',
    tag: 'bug-fix',
    sections: [
      'Symptom: what failed, and how to bring it about',
      'Cause: the root cause, with its file',
      'Fix: what changed, and what was tried in vain',
      'Proof: the run or test that shows it works',
      'If it returns: where to look first',
    ],
  },
  summarize_feature: {
    title: 'Summarize a feature',
    description: 'Save what was built and why, from the facts of the current stretch of work.',
    tag: 'feature',
    sections: [
      'Goal: what can be done now that could not before',
      'Design: how it works, and its main files',
      'Decisions: what was chosen over what, and why',
      'Proof: how it was tested',
      'Left to do: known limits and next steps',
    ],
  },
  summarize_investigation: {
    title: 'Summarize an investigation',
    description: 'Save what was found out and ruled out, from the facts of the current stretch of work.',
    tag: 'investigation',
    sections: [
      'Question: what had to be understood',
      'Findings: each with its evidence',
      'Ruled out: what it is not, and how that is known',
      'Still open: doubts and next steps',
    ],
  },
};
