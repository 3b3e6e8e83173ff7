import type { Context, Draft } from '../view/index.js';

/** Something that a worker thread can do, such as a search and the drawing of its reply. */
export interface Work<Request = unknown, Data = unknown> {
  /** Unique, since it is how the worker finds the code to run. */
  readonly name: string;
  /** No input can make it slow, so it never has to wait among the heavy searches. */
  readonly alwaysQuick?: boolean;
  /** When the workers are crowded it waits for its turn, where other work would be told "busy". */
  readonly patient?: boolean;
  /** A right input, shown with errors. */
  readonly example?: string;
  /** @throws UserError */
  run(request: Request, context: Context): Draft<Data>;
}
