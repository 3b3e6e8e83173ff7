import { existsSync } from 'node:fs';
import { selfTest } from '../../src/sandbox/self-test.js';

/** `.ci/run` installs bubblewrap and the compilers, and fails if the sandbox does not work. */
export const HAS_SANDBOX = process.platform === 'linux' && (await selfTest([])).safe;
export const hasTool = (name) => existsSync(`/usr/bin/${name}`);
