/** Compiles and runs a program inside the sandbox that policy.ts describes. */
import { copyFileSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Box, Files, Host, Launch, Outcome, Phase } from './host.js';
import { BUBBLEWRAP_OPTIONS, filterRules, outerLimits, sandboxCommand } from './policy.js';
import { ProgramRunner } from './program-runner.js';
import { CannotRun } from './runner.js';
import { seccompFilter } from './seccomp.js';
import type { Signature } from './signature.js';
import type { Source } from './source.js';
import { Supervisor, supervisorProgram } from './supervisor.js';
import { madePart } from './toolkit.js';

/** Only the system's own tools are in the sandbox, and the Node that runs numhop. */
function tool(names: readonly string[]): string {
  const paths = names.map((name) => (name === process.execPath ? name : `/usr/bin/${name}`));
  const path = paths.find((candidate) => existsSync(candidate));
  if (path === undefined) throw new CannotRun('missingTool', names[0]);
  return path;
}

/** Root's Node may lie in root's home, which the sandbox's user cannot enter. It then gets a copy. */
async function readableNode(): Promise<string> {
  const { execPath } = process;
  if (process.getuid?.() !== 0 || realpathSync(execPath).startsWith('/usr/')) return execPath;
  const folder = await madePart({
    file: 'node',
    tool: execPath,
    madeFrom: [],
    make: (_, draft) => Promise.resolve(copyFileSync(execPath, join(draft, 'node'))),
  });
  return join(folder, 'node');
}

/** The host never opens a file that was made in the sandbox, so a compiler's product is printed. */
function printingProduct(launch: Launch): Launch {
  if (launch.product === undefined) return launch;
  const script = `"$@" >&2 && cat ${launch.product}`;
  return { ...launch, command: ['sh', '-c', script, 'sh', ...launch.command] };
}

async function open(phase: Phase, files: Files): Promise<Box> {
  const program = readFileSync(await supervisorProgram(tool(['gcc', 'clang', 'cc'])));
  const command = sandboxCommand(phase, Object.keys(files), await readableNode());
  const filters = [filterRules(phase), filterRules('run')].map(seccompFilter);
  const feeds = [program, ...filters, ...Object.values(files)];
  const supervisor = new Supervisor(command, BUBBLEWRAP_OPTIONS, feeds);
  return {
    get isUsable(): boolean {
      return supervisor.isUsable;
    },
    run: (launch, input): Promise<Outcome> =>
      supervisor.run(printingProduct(launch), outerLimits(phase, launch), input),
    close: () => supervisor.close(),
  };
}

export const SANDBOX: Host = { tool, open };

export class ConfinedRunner extends ProgramRunner {
  constructor(source: Source, signature?: Signature) {
    super(SANDBOX, source, signature);
  }
}
