/** What the probed builds of several languages share. The probes themselves are in harness/. */
import type { SyntaxNode } from '@lezer/common';
import type { Launch } from '../host.js';
import { insertion, type ParsedSource, type Replacement } from '../syntax.js';

/** A probe reports for the last time after this much CPU time, or at half of the memory limit. */
const PROBE_MS = 800;
const MOST_PROBE_MEGABYTES = 128;
/** Describing large containers takes memory too. */
const EXTRA_MEGABYTES = 256;

/** `launch` is given the larger limits that a probed run needs, and the probe is told when to stop. */
export function probed(launch: (limits: Launch['limits']) => Launch): typeof launch {
  return (limits) => ({
    ...launch({ ...limits, megabytes: limits.megabytes + EXTRA_MEGABYTES }),
    env: {
      NUMHOP_PROBE_MS: `${PROBE_MS}`,
      NUMHOP_PROBE_MEGABYTES: `${Math.min(limits.megabytes / 2, MOST_PROBE_MEGABYTES)}`,
    },
  });
}

const STATEMENT = /(?:Statement|Loop|VariableDeclaration|^Declaration)$/;
const BLOCK =
  /^(?:CompoundStatement|CaseStatement|Block|ConstructorBody|SwitchBlock|SwitchBody|Script)$/;
const LOOP = /^(?:(?:For|EnhancedFor|While)Statement|ForRangeLoop)$/;

/** After a syntax error, such as a macro that stands for a loop, what looks like a statement may be half of one. */
function followsError({ prevSibling }: SyntaxNode): boolean {
  return (
    prevSibling !== null && (prevSibling.type.isError || !!prevSibling.lastChild?.type.isError)
  );
}

/** Puts `mark(LINE);` before each statement of a language with braces. No line moves. */
export function lineMarks(source: ParsedSource, mark: string): Replacement[] {
  return source.nodes(STATEMENT).flatMap((node) => {
    const parent = node.parent?.name ?? '';
    const call = `${mark}(${source.lineAt(node.from)});`;
    if (BLOCK.test(node.name) || followsError(node)) return [];
    if (BLOCK.test(parent)) return [insertion(node.from, call)];
    // A loop's body of one statement needs braces to hold two.
    const isBody = LOOP.test(parent) && node.nextSibling === null;
    return isBody ? [insertion(node.from, `{${call}`), insertion(node.to, '}')] : [];
  });
}
