import { basename, join } from 'node:path';

/** The path of a file that is installed with numhop. This code runs from dist/, or from src/base/. */
export function packageFile(...path: string[]): string {
  const here = import.meta.dirname;
  return join(here, basename(here) === 'dist' ? '..' : '../..', ...path);
}
