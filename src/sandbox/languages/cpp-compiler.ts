/** The C++ compiler's command line, with the precompiled <bits/stdc++.h> that saves most of its time. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../host.js';
import type { Build } from '../runner.js';
import { existingPart, madePart, type Part } from '../toolkit.js';
import { AS_JUDGES_DO, OPTIONS, UNOPTIMISED } from './gcc.js';

const TOOLS = ['g++', 'clang++', 'c++'];
/** Judges offer all of these, and each refuses programs that another takes. The first is the usual one. */
export const STANDARDS = ['17', '2b', '14', '11', '20', '98'];

/** GCC uses a precompiled header only with the options that made it, so there are two. */
function precompiledHeader(compiler: string, isOptimised: boolean): Part {
  const options = [
    `-std=gnu++${STANDARDS[0]}`,
    ...AS_JUDGES_DO,
    ...(isOptimised ? OPTIONS.judged : [...UNOPTIMISED, '-g1']),
  ];
  return {
    file: 'bits/stdc++.h.gch',
    tool: compiler,
    madeFrom: options,
    make(run, draft) {
      mkdirSync(join(draft, 'bits'));
      // If the header is included twice, GCC looks for its text beside the precompiled one.
      writeFileSync(join(draft, 'bits/stdc++.h'), '#include_next <bits/stdc++.h>\n');
      writeFileSync(join(draft, 'all.h'), '#include <bits/stdc++.h>\n');
      return run(...options, '-x', 'c++-header', 'all.h', '-o', 'bits/stdc++.h.gch');
    },
  };
}

export async function precompileHeaders(host: Host): Promise<void> {
  for (const isOptimised of [true, false])
    await madePart(precompiledHeader(host.tool(TOOLS), isOptimised));
}

/** The compiler and its options. A header that has not been precompiled is just read as usual. */
export function compilerFor(
  host: Pick<Host, 'tool'>,
  build: Build,
  standard = STANDARDS[0],
): string[] {
  const compiler = host.tool(TOOLS);
  const header = existingPart(precompiledHeader(compiler, OPTIONS[build].includes('-O2')));
  return [
    compiler,
    `-std=gnu++${standard}`,
    ...AS_JUDGES_DO,
    ...OPTIONS[build],
    ...(header ? ['-I', header] : []),
  ];
}
