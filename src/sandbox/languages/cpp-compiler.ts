/** The C++ compiler's command line, with the precompiled headers and the linker that save most of its time. */
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Host } from '../host.js';
import type { Build } from '../runner.js';
import { existingPart, harnessFile, madePart, type ToolkitPart } from '../toolkit.js';
import { AS_JUDGES_DO, OPTIONS, UNOPTIMISED } from './gcc.js';

const TOOLS = ['g++', 'clang++', 'c++'];
/** Judges offer all of these, and each refuses programs that another takes. The first is the usual one. */
export const STANDARDS = ['17', '2b', '14', '11', '20', '98'];
/** Only a source's first header can be a precompiled one, and it is nearly always one of these. */
const USUAL_HEADERS = ['bits/stdc++.h', 'iostream'];
/** Several times as quick as the default linker. */
const QUICK_LINKER = ['-fuse-ld=gold'];
/** A program with its libraries inside, as Baekjoon builds it, starts in half the time. */
const STATIC = ['-static', '-s'];

/** GCC uses a precompiled header only with the options that made it, so there are two of each. */
function precompiledHeaders(compiler: string, isOptimised: boolean): ToolkitPart {
  const level = isOptimised ? OPTIONS.judged : [...UNOPTIMISED, '-g1'];
  const options = [`-std=gnu++${STANDARDS[0]}`, ...AS_JUDGES_DO, ...level];
  return {
    file: `${USUAL_HEADERS[0]}.gch`,
    tool: compiler,
    madeFrom: [...options, ...USUAL_HEADERS],
    async make(run, draft): Promise<void> {
      mkdirSync(join(draft, 'bits'));
      for (const header of USUAL_HEADERS) {
        // If the header is included twice, GCC looks for its text beside the precompiled one.
        writeFileSync(join(draft, header), `#include_next <${header}>\n`);
        writeFileSync(join(draft, 'one.h'), `#include <${header}>\n`);
        await run(...options, '-x', 'c++-header', 'one.h', '-o', `${header}.gch`);
      }
    },
  };
}

/** Not every system has these linker options. They are used once they have made a program that works. */
function linkerTest(compiler: string): ToolkitPart {
  const options = [...QUICK_LINKER, ...STATIC];
  const source = harnessFile('c/link-test.cpp');
  return {
    file: 'link-test',
    tool: compiler,
    madeFrom: [source, ...options],
    async make(run, draft): Promise<void> {
      writeFileSync(join(draft, 'link-test.cpp'), source);
      await run(...options, 'link-test.cpp', '-o', 'link-test');
      await promisify(execFile)(join(draft, 'link-test'));
    },
  };
}

export async function makeCompilerCaches(host: Host): Promise<void> {
  const compiler = host.tool(TOOLS);
  for (const isOptimised of [true, false])
    await madePart(precompiledHeaders(compiler, isOptimised));
  await madePart(linkerTest(compiler));
}

/** The compiler and its options. It works without the caches too, only more slowly. */
export function compilerFor(
  host: Pick<Host, 'tool'>,
  build: Build,
  standard = STANDARDS[0],
): string[] {
  const compiler = host.tool(TOOLS);
  const headers = existingPart(precompiledHeaders(compiler, OPTIONS[build].includes('-O2')));
  const canLinkQuickly = existingPart(linkerTest(compiler));
  return [
    compiler,
    `-std=gnu++${standard}`,
    ...AS_JUDGES_DO,
    ...OPTIONS[build],
    ...(headers ? ['-I', headers] : []),
    ...(canLinkQuickly ? QUICK_LINKER : []),
    // Only a judged build is started often enough to repay the longer linking.
    ...(canLinkQuickly && build === 'judged' ? STATIC : []),
  ];
}
