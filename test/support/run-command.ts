import { COMMANDS, WORKS } from '../../commands/index.js';
import { runJob } from '../../src/app/job.js';
import { parseRequest } from '../../src/app/request.js';
import { markdown } from '../../src/view/render.js';
import { AMPLE } from './budgets.js';

function rendered(reply) {
  const files = reply.files.map(({ name, content }) => ({ name, text: content }));
  return { ...reply, ...reply.facts, text: markdown(...reply.lines), files, reply };
}

/** Runs a line such as `calc 10` on this thread, by the same steps as a front end. */
export function run(line, locale = 'en', limits = AMPLE, withoutHardStop = false) {
  const [, name, text] = /^(\S*) ?([^]*)$/.exec(line);
  const parsed = parseRequest(COMMANDS, name, text, locale);
  if ('status' in parsed) return rendered(parsed);
  const job = {
    work: { name: parsed.command.name },
    request: parsed.request,
    locale,
    limits,
    fileBytes: 10 * 2 ** 20,
  };
  const { reply, error } = runJob(
    withoutHardStop ? WORKS.map((work) => ({ ...work, alwaysQuick: true })) : WORKS,
    structuredClone({ ...job, withFacts: true }),
  );
  if (error) throw error;
  return rendered(reply);
}
