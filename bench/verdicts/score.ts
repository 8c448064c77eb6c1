// npm run verdicts -- [--no-git] [PATTERN]
import { parseArgs } from 'node:util';
import { readSubjects, replay } from './replay.js';

const { values, positionals } = parseArgs({
  options: { 'no-git': { type: 'boolean' } },
  allowPositionals: true,
});
const shown = positionals[0] === undefined ? undefined : new RegExp(positionals[0]);

console.log('| Subject | Real fixes checked | Other edits checked |\n| --- | --- | --- |');
const faults: string[] = [];
for (const { subject, cases } of readSubjects('fixtures/verdicts')) {
  const counts = { true: { checked: 0, all: 0 }, false: { checked: 0, all: 0 } };
  for (const one of cases.filter(({ name }) => shown?.test(name) ?? true)) {
    const { planted, reply } = await replay(one, { inGit: !values['no-git'] });
    const checked = planted.filter((group) => group.checked).length;
    const isChecked = one.fixed ? checked > 0 && checked === planted.length : checked > 0;
    counts[`${one.fixed}`].all++;
    if (isChecked) counts[`${one.fixed}`].checked++;
    const notes = planted.map(({ status, note }) => `${status}: ${note}`).join(' | ') || 'not reported';
    if (shown) faults.push(`\n=== ${one.name}\n${reply}`);
    else if (isChecked !== one.fixed || planted.length === 0)
      faults.push(`${isChecked ? 'FALSE' : 'missed'}  ${one.name}  (${notes})`);
  }
  const cells = [counts.true, counts.false].map(({ checked, all }) => `${checked} of ${all}`);
  console.log(`| ${subject} | ${cells.join(' | ')} |`);
}
console.log(faults.join('\n'));
