/** Writes a seccomp filter, which is a small program that the kernel runs at each system call. */

/** The number of each call on x86-64, and on 64-bit Arm if it has the call. */
const NUMBERS = {
  socket: [41, 198],
  fork: [57],
  vfork: [58],
  clone: [56, 220],
  clone3: [435, 435],
  mmap: [9, 222],
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  mq_open: [240, 180],
  io_uring_setup: [425, 425],
  ptrace: [101, 117],
  process_vm_readv: [310, 270],
  process_vm_writev: [311, 271],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
  keyctl: [250, 219],
  add_key: [248, 217],
  request_key: [249, 218],
  unshare: [272, 97],
  setns: [308, 268],
  mount: [165, 40],
  sendmsg: [46, 211],
  sendmmsg: [307, 269],
  vmsplice: [278, 75],
  close_range: [436, 436],
  inotify_init: [253],
  inotify_init1: [294, 26],
  fanotify_init: [300, 262],
  setsid: [112, 157],
  setpriority: [141, 140],
  ioprio_set: [251, 30],
  sched_setaffinity: [203, 122],
  sched_setattr: [314, 274],
  sched_setparam: [142, 118],
  sched_setscheduler: [144, 119],
  prlimit64: [302, 261],
};
const ARCHITECTURES: Partial<Record<string, { column: number; id: number }>> = {
  x64: { column: 0, id: 0xc000003e },
  arm64: { column: 1, id: 0xc00000b7 },
};

export type SystemCall = keyof typeof NUMBERS;
export const MAP_SHARED = 0x1;
export const MAP_ANONYMOUS = 0x20;
export const MAP_GROWSDOWN = 0x100;
/** CLONE_THREAD and CLONE_FILES: a thread that shares its open files, and so their limit, with the others. */
const ORDINARY_THREAD = 0x10000 | 0x400;
/** Numbers from here on are those of the x32 interface, which would get round the list. */
const X32 = 0x40000000;

export interface FilterRules {
  readonly refused: readonly SystemCall[];
  /** `clone` may start a thread, but not a process. */
  readonly threadsOnly: boolean;
  /** `mmap` is refused if its flags have all the bits of one of these. */
  readonly refusedMappings: readonly number[];
}

/** An operation, how many instructions to skip if its test holds and if it does not, and a value. */
type Instruction = readonly [code: number, ifTrue: number, ifFalse: number, value: number];

const LOAD = 0x20;
const AND = 0x54;
const IF_EQUAL = 0x15;
const IF_AT_LEAST = 0x35;
const RETURN = 0x06;
const load = (offset: number): Instruction => [LOAD, 0, 0, offset];
const give = (action: number): Instruction => [RETURN, 0, 0, action];
const NUMBER = load(0);
const ARCHITECTURE = load(4);
const loadArgument = (index: number): Instruction => load(16 + 8 * index);
const ALLOW = give(0x7fff0000);
const KILL = give(0x80000000);
const EPERM = give(0x50001);
const ENOSYS = give(0x50026);

/** Runs `then` if the value that was loaded last is `value`, and skips it otherwise. */
function when(value: number | undefined, ...then: Instruction[]): Instruction[] {
  return value === undefined ? [] : [[IF_EQUAL, 0, then.length, value], ...then];
}

/** Runs `then` if an argument of the call has all of these bits set. */
function whenFlags(argument: number, bits: number, then: Instruction): Instruction[] {
  return [loadArgument(argument), [AND, 0, 0, bits], ...when(bits, then)];
}

export function seccompFilter({ refused, threadsOnly, refusedMappings }: FilterRules): Buffer {
  const architecture = ARCHITECTURES[process.arch];
  if (architecture === undefined) throw new Error(`There is no seccomp filter for ${process.arch}`);
  const number = (call: SystemCall): number | undefined => NUMBERS[call].at(architecture.column);
  const program: Instruction[] = [
    ARCHITECTURE,
    [IF_EQUAL, 1, 0, architecture.id],
    KILL,
    NUMBER,
    [IF_AT_LEAST, 0, 1, X32],
    ENOSYS,
    ...refused.flatMap((call) => when(number(call), EPERM)),
    // A filter cannot read clone3's flags. Told that there is no such call, the C library uses clone.
    ...when(number('clone3'), ENOSYS),
    ...(threadsOnly ? when(number('clone'), ...whenFlags(0, ORDINARY_THREAD, ALLOW), EPERM) : []),
    // A process may read and lower its own limits, by passing 0 as the process, but not the supervisor's.
    ...when(number('prlimit64'), loadArgument(0), ...when(0, ALLOW), EPERM),
    ...when(number('mmap'), ...refusedMappings.flatMap((bits) => whenFlags(3, bits, EPERM))),
    ALLOW,
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([code, ifTrue, ifFalse, value], at) => {
    bytes.writeUInt16LE(code, 8 * at);
    bytes.set([ifTrue, ifFalse], 8 * at + 2);
    bytes.writeUInt32LE(value, 8 * at + 4);
  });
  return bytes;
}
