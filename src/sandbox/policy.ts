/**
 * The whole policy of the sandbox: what a submitted program, and its compiler, may see and do.
 *
 * Nothing is shared with the host or between runs. Files go in through pipes, and whatever comes
 * out, a compiled program included, comes on standard output. So the host never opens a path that
 * a submission could have touched, and a crash leaves no folder behind.
 *
 * execute.ts enforces the judge's limits on time, memory and output from outside. The limits here
 * are wider, and hold even if that should stall.
 */
import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import type { RunLimits } from './runner.js';
import {
  MAP_ANONYMOUS,
  MAP_GROWSDOWN,
  MAP_SHARED,
  type FilterRules,
  type SystemCall,
} from './seccomp.js';

/** Older versions have CVE-2026-87766. */
export const LEAST_BUBBLEWRAP = [0, 12];
const SANDBOX_PATH = '/usr/bin:/bin';
/** What bubblewrap itself is started with. The self-test has to find the same one that runs programs. */
export const BUBBLEWRAP_ENV = { PATH: `${SANDBOX_PATH}:/usr/local/bin` };
export const MOST_THREADS = 128;
/** A program that is built may be this large. */
export const MOST_BUILT_BYTES = 48 * 2 ** 20;
const SCRATCH_MEGABYTES = { run: 8, build: 128 };
/** A program may reserve this much beyond its limit, as long as it does not touch it. */
const UNTOUCHED_MEGABYTES = 2048;

export type Phase = 'run' | 'build';

/** Refused to programs and compilers alike. */
const NEVER: SystemCall[] = [
  // No network, even the sandbox's own loopback.
  'socket',
  // Memory that is in no process's resident size.
  'memfd_create',
  'memfd_secret',
  'shmget',
  'msgget',
  'semget',
  'mq_open',
  // Parts of the kernel that no solution needs, and that have had many holes.
  'io_uring_setup',
  'ptrace',
  'process_vm_readv',
  'process_vm_writev',
  'bpf',
  'perf_event_open',
  'userfaultfd',
  'keyctl',
  'add_key',
  'request_key',
  'unshare',
  'setns',
  'mount',
];

export function filterRules(phase: Phase): FilterRules {
  return {
    // A compiler has to fork, and runs none of the submission's code. A program may start only threads.
    refused: phase === 'run' ? [...NEVER, 'fork', 'vfork'] : NEVER,
    threadsOnly: phase === 'run',
    // Shared anonymous memory can be unmapped in part and still be held, and a stack-like mapping
    // is not counted as data.
    refusedMappings: [MAP_SHARED | MAP_ANONYMOUS, MAP_GROWSDOWN],
  };
}

/** The compilers and runtimes, read-only. Nothing else of the host is there. */
function systemFiles(): string[] {
  const java = readdirSync('/etc')
    .filter((name) => /^java/.test(name))
    .map((name) => `/etc/${name}`);
  const folders = ['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => `/usr/${name}`);
  const linked = ['/bin', '/lib', '/lib64']
    .filter((path) => existsSync(path))
    .flatMap((path) => {
      try {
        return ['--symlink', readlinkSync(path), path];
      } catch {
        return ['--ro-bind', path, path];
      }
    });
  const bound = [...folders, '/etc/alternatives', '/etc/ld.so.cache', ...java, process.execPath];
  // numhop's own folder holds its settings and its data, and may lie inside one of those.
  const hidden = folders.some((folder) => process.cwd().startsWith(`${folder}/`))
    ? ['--tmpfs', process.cwd(), '--remount-ro', process.cwd()]
    : [];
  return [...linked, ...bound.flatMap((path) => ['--ro-bind-try', path, path]), ...hidden];
}

let system: string[] | undefined;

/**
 * The command line that runs `command` confined. The seccomp filter is read from descriptor 3,
 * and the files from 4 on. They appear in /box, and `input.txt` is also standard input.
 */
export function confined(
  phase: Phase,
  command: readonly string[],
  files: readonly string[],
  limits: RunLimits,
  reservedMegabytes = 0,
): string[] {
  const bytes = (megabytes: number): string => `${Math.ceil(megabytes) * 2 ** 20}`;
  return [
    'bwrap',
    // Its own users, processes, network, IPC and host name, and no way to make more namespaces.
    ...[
      '--unshare-all',
      '--unshare-user',
      '--disable-userns',
      '--uid',
      '65534',
      '--gid',
      '65534',
      '--cap-drop',
      'ALL',
      '--hostname',
      'judge',
    ],
    // It dies with numhop, and cannot type into numhop's terminal.
    ...['--die-with-parent', '--new-session'],
    ...[
      '--clearenv',
      '--setenv',
      'PATH',
      SANDBOX_PATH,
      '--setenv',
      'LANG',
      'C.UTF-8',
      '--setenv',
      'MALLOC_ARENA_MAX',
      '2',
    ],
    ...(system ??= systemFiles()),
    ...['--proc', '/proc', '--remount-ro', '/proc'],
    // There is no /dev/zero, since mapping it gives shared memory.
    ...['null', 'random', 'urandom'].flatMap((name) => [
      '--dev-bind',
      `/dev/${name}`,
      `/dev/${name}`,
    ]),
    ...['stdin', 'stdout', 'stderr'].flatMap((name, fd) => [
      '--symlink',
      `/proc/self/fd/${fd}`,
      `/dev/${name}`,
    ]),
    ...files.flatMap((name, at) => ['--perms', '0555', '--file', `${4 + at}`, `/box/${name}`]),
    // The scratch folder is the only place that can be written to.
    ...[
      '--size',
      bytes(SCRATCH_MEGABYTES[phase]),
      '--tmpfs',
      '/tmp',
      '--remount-ro',
      '/',
      '--chdir',
      '/box',
    ],
    ...['--seccomp', '3'],
    'prlimit',
    `--cpu=${Math.ceil(limits.ms / 1000) + 2}`,
    `--data=${bytes(limits.megabytes + UNTOUCHED_MEGABYTES + reservedMegabytes)}`,
    `--stack=${bytes(limits.stackMegabytes)}`,
    `--fsize=${bytes(SCRATCH_MEGABYTES[phase])}`,
    ...[`--nproc=${MOST_THREADS}`, '--nofile=64', '--core=0'],
    ...['sh', '-c', 'exec "$@" < input.txt', 'sh', ...command],
  ];
}
