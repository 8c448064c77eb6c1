const TOOL = /\b(?:get|search|query|list|tail|wait|restart|inspect|compare|create)_[a-z_]+\b|\breproduce \{/;
const ARGUMENT =
  /\b(?:run_id|max_bytes|workspace_root)\b|\bleave (?:it|\w+) out\b|\b(?:give|pass|raise|use|name|with) (?:one as |one of these folders as |that )?(?:project|process|hours|query|url|since|base|depth|limit)\b|\bBad where\b/i;

/** The tools' messages advise a model. This leaves out the clauses that tell it what to call or pass. */
export function forPeople(message: string): string {
  const kept = message
    .split(/(?<=[.;]) |(?<=restarted:) |(?<=\n)/)
    .filter((clause) => !TOOL.test(clause) && !ARGUMENT.test(clause));
  const text = kept.join(' ').trim();
  return text === '' ? message : text.replace(/;$/, '').replace(/:$/, '.');
}
