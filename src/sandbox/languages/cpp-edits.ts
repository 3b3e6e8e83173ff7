/**
 * Compiles many edits of one C or C++ program at once. Most of a compiler's time goes into headers
 * and templates, which the edits share. So each edit gets a namespace in one large program, whose
 * argument says which edit to run.
 */
import type { Launch } from '../host.js';
import type { Source } from '../source.js';
import { insertion, ParsedSource } from '../syntax.js';
import { harnessFile } from '../toolkit.js';
import { compilerFor } from './cpp-compiler.js';
import { driven, DRIVER_PRELUDE } from './cpp-driver.js';
import { compile } from './gcc.js';
import { buildEach, type BuildJob, type Built, type Program } from './language.js';

const MOST_TOGETHER = 40;
/** Global variables are set up for every edit in the program, whichever runs. So fewer go together. */
const MOST_WITH_COSTLY_GLOBALS = 5;
const EXTRA_MEGABYTES = 256;
/** The global arrays of all the edits take address space. The linker refuses more than this. */
const RESERVED_MEGABYTES = 2048;

/** What follows each `#include` or `#define` of a source. */
function directives(source: ParsedSource, kind: '#include' | '#define'): string[] {
  return source
    .nodes(/^PreprocDirective$/)
    .flatMap(({ firstChild }) => (firstChild?.name === kind ? (firstChild.nextSibling ?? []) : []))
    .map((node) => source.textOf(node));
}

/** True if a global variable is built from arguments, as in `vector<int> seen(1000000)`. */
function hasCostlyGlobals(source: ParsedSource): boolean {
  return source.tree.topNode
    .getChildren('Declaration')
    .some((node) =>
      node
        .getChildren('InitDeclarator')
        .some((it) => it.getChild('ArgumentList') ?? it.getChild('CallExpression')),
    );
}

/** Only the real `main` may leave out `return 0`, and one inside a namespace is not the real one. */
function withReturn(source: ParsedSource): string {
  const ends = source.tree.topNode.getChildren('FunctionDefinition').flatMap((definition) => {
    const name = definition.getChild('FunctionDeclarator')?.firstChild;
    return name && source.textOf(name) === 'main'
      ? [insertion(definition.to - 1, 'return 0;')]
      : [];
  });
  return source.replaced(ends);
}

/** The text of the large program. Headers go first, so that including them again does nothing. */
function combined(edits: readonly ParsedSource[], { call }: BuildJob): string {
  const headers = new Set(edits.flatMap((edit) => directives(edit, '#include')));
  const includes = [...headers].sort(
    (a, b) => Number(b.includes('bits/')) - Number(a.includes('bits/')),
  );
  const namespaces = edits.map((edit, at) => [
    `namespace edit${at} {`,
    call ? driven(`edit${at}.cpp`, call, 'main') : `#include "edit${at}.cpp"`,
    '}',
    ...directives(edit, '#define').map((name) => `#undef ${name}`),
  ]);
  return [
    call ? DRIVER_PRELUDE : '',
    ...includes.map((header) => `#include ${header}`),
    ...namespaces.flat(),
    harnessFile('c/choose.h'),
    'int main(int, char **words) { switch (numhop::chosen(words[1])) {',
    ...edits.map((_, at) => `case ${at}: return numhop::start(edit${at}::main, words);`),
    '} }',
  ].join('\n');
}

function choosing(at: number, { files, launch }: Program): Program {
  return {
    files,
    launch(limits): Launch {
      const all = launch({ ...limits, megabytes: limits.megabytes + EXTRA_MEGABYTES });
      return { ...all, command: [...all.command, `${at}`], reservedMegabytes: RESERVED_MEGABYTES };
    },
  };
}

/** `alone` builds one source in the usual way, for a program that does not work inside a namespace. */
export async function buildTogether(
  job: BuildJob,
  alone: (source: Source) => Promise<Built>,
): Promise<Built[]> {
  const parsed = new Map(job.sources.map((source) => [source, new ParsedSource(source, 'cpp')]));
  const results = new Map<Source, Built>();

  async function buildGroup(group: readonly Source[]): Promise<void> {
    const edits = group.flatMap((source) => parsed.get(source) ?? []);
    const files = {
      'all.cpp': combined(edits, job),
      'call.h': harnessFile('c/call.h'),
      ...Object.fromEntries(edits.map((edit, at) => [`edit${at}.cpp`, withReturn(edit)])),
    };
    // C allows conversions that C++ does not, and -fpermissive lets them through.
    const command = [...compilerFor(job.workshop, 'quick'), '-fpermissive', 'all.cpp'];
    const built = await compile(job.workshop, files, [command], 'quick');
    if (!('errors' in built))
      return group.forEach((source, at) => results.set(source, choosing(at, built)));

    const blamed = new Set(
      Array.from(
        built.errors.matchAll(/^edit(\d+)\.cpp:[\d:]+ +(?:error|required from)/gm),
        ([, at]) => group[Number(at)],
      ),
    );
    if (blamed.size === group.length || group.length === 1) {
      const each = await buildEach(group, alone);
      return group.forEach((source, at) => results.set(source, each[at]));
    }
    for (const source of blamed) results.set(source, built);
    if (blamed.size > 0) return buildGroup(group.filter((source) => !blamed.has(source)));
    // No edit is at fault, so together they were too large.
    await buildGroup(group.slice(0, group.length >> 1));
    await buildGroup(group.slice(group.length >> 1));
  }

  const size = [...parsed.values()].some(hasCostlyGlobals)
    ? MOST_WITH_COSTLY_GLOBALS
    : MOST_TOGETHER;
  for (let at = 0; at < job.sources.length; at += size)
    await buildGroup(job.sources.slice(at, at + size));
  return job.sources.map((source) => results.get(source) ?? { errors: '' });
}
