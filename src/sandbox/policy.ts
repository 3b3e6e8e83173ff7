/**
 * The whole policy of the sandbox: what a submitted program, and its compiler, may see and do.
 *
 * Three things enforce it. bubblewrap gives the program a world of its own. A seccomp filter refuses
 * system calls. The supervisor (harness/supervisor.c) is the first process in that world: it starts
 * the program, watches its time, memory and output, and kills it at a limit.
 *
 * Files go in through pipes, and whatever comes out, a compiled program included, comes through a
 * pipe too. So the host never opens a path that a submission could have touched.
 */
import type { SpawnOptions } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { MOST_BUILT_BYTES, MOST_OUTPUT_BYTES, type Launch, type Phase } from './host.js';
import {
  MAP_ANONYMOUS,
  MAP_GROWSDOWN,
  MAP_SHARED,
  type FilterRules,
  type SystemCall,
} from './seccomp.js';
import { INPUT_LINK, type OuterLimits } from './supervisor.js';
import { toolkitFolder } from './toolkit.js';

/** Older versions have CVE-2026-87766. */
export const LEAST_BUBBLEWRAP = [0, 12];
const SANDBOX_PATH = '/usr/bin:/bin';
const NOBODY = 65534;
const MOST_THREADS = 128;
const SCRATCH_MEGABYTES = { run: 8, forking: 8, build: 128 };
/** A program may reserve this much beyond its limit, as long as it does not touch it. */
const UNTOUCHED_MEGABYTES = 2048;

/**
 * How bubblewrap itself is started. To the kernel, the sandbox's user is whoever started it. Root
 * would own the host's /dev/null and be free of the limit on processes, so root starts it as nobody.
 */
export const BUBBLEWRAP_OPTIONS: SpawnOptions = {
  cwd: '/',
  // A bubblewrap that was built by hand comes before the system's, which may be too old.
  env: { PATH: `/usr/local/bin:${SANDBOX_PATH}` },
  ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
};

/** Refused to programs and compilers alike. */
const NEVER: SystemCall[] = [
  // No network, even the sandbox's own loopback.
  'socket',
  // These hold memory that shows in no process's resident size.
  'memfd_secret',
  'shmget',
  'msgget',
  'semget',
  'mq_open',
  'vmsplice',
  'inotify_init',
  'inotify_init1',
  'fanotify_init',
  // These would keep more files open than the limit, and each pipe holds memory.
  'sendmsg',
  'sendmmsg',
  'close_range',
  // These could slow the supervisor down, or take a larger share of the processor.
  'setsid',
  'setpriority',
  'ioprio_set',
  'sched_setaffinity',
  'sched_setattr',
  'sched_setparam',
  'sched_setscheduler',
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

/** A compiler has to fork. The helper that forks cases also makes each one's input a file in memory. */
const NOT_FOR_PROGRAMS: SystemCall[] = ['fork', 'vfork', 'memfd_create'];

export function filterRules(phase: Phase): FilterRules {
  return {
    // Only in the phase `run` is a submission's code run. A forked case takes on that filter first.
    refused: phase === 'run' ? [...NEVER, ...NOT_FOR_PROGRAMS] : NEVER,
    threadsOnly: phase === 'run',
    // Shared anonymous memory can be unmapped in part and still be held, where it is not counted.
    // A mapping that grows down would be a second stack.
    refusedMappings: [MAP_SHARED | MAP_ANONYMOUS, MAP_GROWSDOWN],
  };
}

/** The limit on address space is a second guard on memory, which the kernel itself enforces. */
export function outerLimits(phase: Phase, { limits, reservedMegabytes = 0 }: Launch): OuterLimits {
  return {
    outputBytes: phase === 'build' ? MOST_BUILT_BYTES : MOST_OUTPUT_BYTES,
    addressBytes: (limits.megabytes + UNTOUCHED_MEGABYTES + reservedMegabytes) * 2 ** 20,
    fileBytes: SCRATCH_MEGABYTES[phase] * 2 ** 20,
    threads: MOST_THREADS,
  };
}

/** The compilers and runtimes, read-only. Nothing else of the host is there. */
function systemFiles(): string[] {
  const java = readdirSync('/etc')
    .filter((name) => name.startsWith('java'))
    .map((name) => `/etc/${name}`);
  const folders = ['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => `/usr/${name}`);
  const linked = ['/bin', '/lib', '/lib64']
    .filter((path) => existsSync(path))
    .flatMap((path) =>
      lstatSync(path).isSymbolicLink()
        ? ['--symlink', readlinkSync(path), path]
        : ['--ro-bind', path, path],
    );
  const bound = [...folders, '/etc/alternatives', '/etc/ld.so.cache', ...java];
  // numhop's own folder holds its settings and its data, and may lie inside one of those.
  const hidden = folders.some((folder) => process.cwd().startsWith(`${folder}/`))
    ? ['--tmpfs', process.cwd(), '--remount-ro', process.cwd()]
    : [];
  return [...linked, ...bound.flatMap((path) => ['--ro-bind-try', path, path]), ...hidden];
}

/** There is no /dev/zero, since mapping it gives shared memory. */
const DEVICES = [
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
  ...['--symlink', '/proc/self/fd', '/dev/fd'],
];

/** If the machine runs out of memory, the kernel is to kill a submission and not the bot. */
const FIRST_TO_BE_KILLED = [
  '/bin/sh',
  '-c',
  '{ echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec "$@"',
  'sh',
];

/**
 * The command line that starts a sandbox. It reads the supervisor from descriptor 3, the seccomp
 * filter of its phase from 4, that of a program from 5, and the files from 6 on.
 * `node` is where the host keeps Node.
 */
export function sandboxCommand(phase: Phase, files: readonly string[], node: string): string[] {
  // A compiler works in the scratch folder. A program's own folder is read-only.
  const folder = phase === 'build' ? '/tmp' : '/box';
  const paths = [
    '/numhop/supervisor',
    '/numhop/filter',
    '/numhop/case-filter',
    ...files.map((name) => `${folder}/${name}`),
  ];
  return [
    ...FIRST_TO_BE_KILLED,
    'bwrap',
    // Its own users, processes, network, IPC and host name, and no way to make more namespaces.
    ...['--unshare-all', '--unshare-user', '--disable-userns', '--hostname', 'judge'],
    ...['--uid', `${NOBODY}`, '--gid', `${NOBODY}`, '--cap-drop', 'ALL'],
    // It dies with numhop, and cannot type into numhop's terminal.
    ...['--die-with-parent', '--new-session'],
    ...['--clearenv', '--setenv', 'PATH', SANDBOX_PATH, '--setenv', 'LANG', 'C.UTF-8'],
    // Otherwise malloc reserves 64 MB of address space for each thread.
    ...['--setenv', 'MALLOC_ARENA_MAX', '2'],
    ...(phase === 'forking' ? ['--setenv', 'NUMHOP_CASE_FILTER', '/numhop/case-filter'] : []),
    // The scratch folder is the only place that can be written to.
    ...['--size', `${SCRATCH_MEGABYTES[phase] * 2 ** 20}`, '--tmpfs', '/tmp'],
    ...systemFiles(),
    ...['--ro-bind', toolkitFolder(), toolkitFolder(), '--ro-bind', node, process.execPath],
    ...['--proc', '/proc', '--remount-ro', '/proc', ...DEVICES],
    ...paths.flatMap((path, at) => ['--perms', '0555', '--file', `${3 + at}`, path]),
    // Two more names for the program's input. Programs that Baekjoon accepts often open
    // `dev/stdin`, with no leading slash, and students often still open `input.txt`, as they did at
    // home.
    ...['--symlink', '/dev', '/box/dev', '--symlink', INPUT_LINK, '/box/input.txt'],
    ...['--remount-ro', '/', '--chdir', folder],
    ...['--as-pid-1', '/numhop/supervisor', '/numhop/filter'],
  ];
}
