/** What the judge needs of a program, wherever it runs. */
import type { Execution } from './execute.js';

export interface RunLimits {
  readonly ms: number;
  readonly megabytes: number;
}

export interface Runner {
  /** Compiles the program, once. Rejects with CannotRun, as `run` may too. */
  prepare(): Promise<void>;
  run(input: string, limits: RunLimits): Promise<Execution>;
  /** Ends whatever is running, and removes what was made. */
  dispose(): void;
}

export class CannotRun extends Error {
  constructor(
    readonly kind: 'missingTool' | 'compileFailed' | 'cannotStart',
    readonly detail: string,
  ) {
    super(`${kind}: ${detail}`);
  }
}
