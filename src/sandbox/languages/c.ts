/** C. It borrows much from C++. */
import { textOf, type Source } from '../source.js';
import { ParsedSource, parseStart } from '../syntax.js';
import { CPP } from './cpp.js';
import { buildTogether } from './cpp-edits.js';
import { AS_JUDGES_DO, bytesOf, compile, OPTIONS, probeFiles } from './gcc.js';
import { buildEach, type BuildJob, type Built, type Language } from './language.js';
import { lineMarks } from './probing.js';

const TOOLS = ['gcc', 'clang', 'cc'];

/** Whether the code has what only C++ has: its headers, classes, namespaces or `using`. */
export function usesCpp(text: string): boolean {
  let found = false;
  parseStart(text, 'cpp').tree.iterate({
    enter({ name, from, to }) {
      const isCppHeader =
        name === 'SystemLibString' && /^<(?:\w+|bits\/.*)>$/.test(text.slice(from, to));
      found ||=
        isCppHeader || /^(?:UsingDeclaration|ClassSpecifier|NamespaceIdentifier)$/.test(name);
    },
  });
  return found;
}

async function buildOne(source: Source, job: BuildJob): Promise<Built> {
  const { build, workshop } = job;
  const parsed = build === 'probed' ? new ParsedSource(source, 'cpp') : undefined;
  const files = parsed
    ? { 'solution.c': parsed.replaced(lineMarks(parsed, 'numhop_at')), ...probeFiles() }
    : { 'solution.c': bytesOf(source) };
  const commands = ['11', '89'].map((year) => [
    workshop.tool(TOOLS),
    `-std=gnu${year}`,
    ...AS_JUDGES_DO,
    ...OPTIONS[build],
    ...(parsed ? ['-include', 'probe.h', 'probe.c'] : []),
    ...['solution.c', '-lm'],
  ]);
  const built = await compile(workshop, files, commands, build);
  // Students save C++ as .c, and paste it into the judge as C++.
  const isCpp = 'errors' in built && usesCpp(textOf(source));
  return isCpp ? (await CPP.build({ ...job, sources: [source] }))[0] : built;
}

export const C: Language = {
  ...CPP,
  title: 'C',
  aliases: ['c'],
  selfTest: '#include <stdio.h>\nint main() { puts("ok"); }',
  makeCaches: undefined,
  build(job) {
    // A function in C is called by the driver of C++.
    if (job.call) return CPP.build(job);
    const alone = (source: Source): Promise<Built> => buildOne(source, job);
    return job.build === 'quick' ? buildTogether(job, alone) : buildEach(job.sources, alone);
  },
};
