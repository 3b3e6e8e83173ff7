/** C++. The files beside this one hold its compiler's options, its driver and its build of many edits. */
import type { SyntaxNode } from '@lezer/common';
import type { Source } from '../source.js';
import { insertion, ParsedSource, type Replacement } from '../syntax.js';
import { harnessFile } from '../toolkit.js';
import { compilerFor, makeCompilerCaches, STANDARDS } from './cpp-compiler.js';
import { driven, DRIVER_PRELUDE } from './cpp-driver.js';
import { buildTogether } from './cpp-edits.js';
import { bytesOf, compile, probeFiles, readCrash } from './gcc.js';
import { buildEach, type BuildJob, type Built, type Language } from './language.js';
import { lineMarks } from './probing.js';

/** The arguments of a `numhop::Watch` (see harness/c/probe.h) for one variable, if it may be a container. */
function watchArguments(
  source: ParsedSource,
  declaration: SyntaxNode,
  declarator: SyntaxNode,
): string | undefined {
  let node = declarator;
  let dimensions = 0;
  // The parser cannot tell `vector<int> seen(n)` from a function. Inside a function it is a variable.
  const isLocal = declaration.parent?.name === 'CompoundStatement';
  while (
    node.firstChild &&
    (/^(?:Init|Array)Declarator$/.test(node.name) ||
      (isLocal && node.name === 'FunctionDeclarator'))
  ) {
    if (node.name === 'ArrayDeclarator') dimensions++;
    node = node.firstChild;
  }
  if (node.name !== 'Identifier') return undefined;
  const name = source.textOf(node);
  const count = (depth: number): string => `sizeof ${name} / sizeof ${name}${'[0]'.repeat(depth)}`;
  if (dimensions > 0) return `"${name}", ${count(1)}, ${dimensions > 1 ? count(dimensions) : 0}`;
  const type =
    declaration.getChild('TemplateType')?.firstChild ?? declaration.getChild('TypeIdentifier');
  return type ? `"${name}", "${source.textOf(type.lastChild ?? type)}", ${name}` : undefined;
}

function watches(source: ParsedSource): Replacement[] {
  return source
    .nodes(/^(?:Identifier|(?:Init|Array|Function)Declarator)$/)
    .flatMap((declarator) => {
      const { parent } = declarator;
      if (
        parent?.name !== 'Declaration' ||
        !/^(?:Program|CompoundStatement)$/.test(parent.parent?.name ?? '')
      )
        return [];
      const values = watchArguments(source, parent, declarator);
      return values
        ? [insertion(parent.to, `numhop::Watch numhopWatch${declarator.from}(${values});`)]
        : [];
    });
}

function buildText(
  text: string | Uint8Array,
  job: BuildJob,
  extraOptions: string[] = [],
): Promise<Built> {
  const { build, call, workshop } = job;
  const files = {
    'solution.cpp': text,
    ...(call && {
      'driver.cpp': DRIVER_PRELUDE + driven('solution.cpp', call, 'main'),
      'call.h': harnessFile('c/call.h'),
    }),
    ...(build === 'probed' && probeFiles()),
  };
  // The other builds only serve to look for a cause, which is not worth six tries.
  const standards = build === 'judged' ? STANDARDS : STANDARDS.slice(0, 3);
  const commands = standards.map((standard) => [
    ...compilerFor(workshop, build, standard),
    ...extraOptions,
    call ? 'driver.cpp' : 'solution.cpp',
  ]);
  return compile(workshop, files, commands, build);
}

async function buildProbed(source: Source, job: BuildJob): Promise<Built> {
  const parsed = new ParsedSource(source, 'cpp');
  const marks = lineMarks(parsed, 'numhop_at');
  // A precompiled header has to come before any other code.
  const hasAllHeaders = parsed
    .nodes(/^SystemLibString$/)
    .some((node) => parsed.textOf(node) === '<bits/stdc++.h>');
  const options = [
    ...(hasAllHeaders ? ['-include', 'bits/stdc++.h'] : []),
    '-include',
    'probe.h',
    'probe.c',
  ];
  const built = await buildText(parsed.replaced([...watches(parsed), ...marks]), job, options);
  // A watch does not compile everywhere, such as after a `goto`. The lines alone are still of use.
  return 'errors' in built ? buildText(parsed.replaced(marks), job, options) : built;
}

export const CPP: Language = {
  title: 'C++',
  aliases: ['cpp', 'cc', 'cxx', 'c++'],
  grammar: 'cpp',
  typicalWords: ['include', 'std', 'cin', 'cout', 'vector', 'scanf', 'printf', 'int'],
  allowance: { timeFactor: 1, extraSeconds: 0, memoryFactor: 1, extraMegabytes: 0 },
  selfTest: '#include <cstdio>\nint main() { std::puts("ok"); }',
  hasSanitizer: true,
  inputNames: ['cin', 'scanf', 'stdin', 'getchar'],
  functionNamedBy: ({ parent }) =>
    parent?.name === 'FunctionDeclarator' ? (parent.parent ?? undefined) : undefined,
  makeCaches: makeCompilerCaches,
  build(job) {
    if (job.build === 'probed') return buildEach(job.sources, (source) => buildProbed(source, job));
    const alone = (source: Source): Promise<Built> => buildText(bytesOf(source), job);
    return job.build === 'quick' ? buildTogether(job, alone) : buildEach(job.sources, alone);
  },
  readCrash,
};
