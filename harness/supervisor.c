/*
 * Starts a program for each request that numhop sends, stops it if it passes a limit, and sends back
 * its output with what it used. src/sandbox/supervisor.ts is the other side.
 *
 * It is written in C because Node cannot call wait4(), which gives a process's exact CPU time and
 * peak memory, however short its life was and whatever its threads did.
 *
 * In the sandbox it is the first process, and its one argument names the seccomp filter for the
 * programs. Without an argument it runs programs that the user trusts.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/statfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum Ending { BY_ITSELF, TIMED_OUT, FLOODED, TOO_LARGE };

/* It is followed by the words, each ending in a zero byte, and then by the input. */
static struct Request {
  int64_t ms, kilobytes, stackBytes, outputBytes;
  /* These three apply only in the sandbox. */
  int64_t addressBytes, fileBytes, threads;
  /* The first few words are settings of the environment. The rest are the command. */
  int64_t settingCount, wordBytes, inputBytes;
} request;

/* It is followed by standard output, and then by standard error. */
static struct Reply {
  int64_t ending, exitCode, signal;
  int64_t cpuMicroseconds, asleepMicroseconds, kilobytes;
  int64_t outputBytes, errorBytes;
  /* 1 if the program touched the scratch folder. The next case then needs a new sandbox. */
  int64_t leftTraces;
} reply;

struct Usage {
  int64_t cpuMicroseconds, kilobytes, threads;
  int isAwake;
};

#define MOST_OPEN_FILES 64
/* input.txt links to this descriptor, so that it can be opened even after stdin is closed. */
#define INPUT_COPY (MOST_OPEN_FILES - 1)
#define LONGEST_PAUSE_MS 8

static int isConfined;
static struct sock_filter filter[512];
static struct sock_fprog filterProgram = {0, filter};
/* Descriptors that become readable when a child ends, and when the scratch folder is touched. */
static int childEvents, scratchEvents;
static char chunk[1 << 16];
static char errors[1 << 17];

static void need(int succeeded, const char *what) {
  if (succeeded) return;
  perror(what);
  _exit(125);
}

static int64_t now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * INT64_C(1000000) + time.tv_nsec / 1000;
}

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }
static int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }

/* If numhop has closed its end, there is nothing more to do. */
static void readAll(int from, void *bytes, int64_t count) {
  for (int64_t done = 0, got; done < count; done += got)
    if ((got = read(from, (char *)bytes + done, count - done)) <= 0) _exit(0);
}

static void writeAll(int to, const void *bytes, int64_t count) {
  for (int64_t done = 0, written; done < count; done += written)
    need((written = write(to, (const char *)bytes + done, count - done)) > 0, "write");
}

static void copy(int from, int to, int64_t count) {
  for (; count > 0; count -= sizeof chunk) {
    readAll(from, chunk, smaller(count, sizeof chunk));
    writeAll(to, chunk, smaller(count, sizeof chunk));
  }
}

/* ---- Measuring ---- */

/* The text of one of a thread's files in /proc. It is empty if the thread has just ended. */
static char *textOf(long pid, long thread, const char *name, char *text, int size) {
  char path[80];
  if (thread) snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", pid, thread, name);
  else snprintf(path, sizeof path, "/proc/%ld/%s", pid, name);
  int file = open(path, O_RDONLY);
  text[file < 0 ? 0 : larger(read(file, text, size - 1), 0)] = 0;
  if (file >= 0) close(file);
  return text;
}

static int64_t field(const char *status, const char *name) {
  const char *at = strstr(status, name);
  return at ? atoll(at + strlen(name)) : 0;
}

/* Adds what a process uses, and what those below it use. A compiler has several. */
static void addProcess(long pid, struct Usage *usage) {
  char text[4096];
  /* The numbers follow the program's name, which may itself hold brackets. See proc(5). */
  const char *stat = strrchr(textOf(pid, 0, "stat", text, sizeof text), ')');
  const char *format = ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %ld";
  long ticks[4], threadCount;
  if (!stat || sscanf(stat, format, ticks, ticks + 1, ticks + 2, ticks + 3, &threadCount) != 5) return;
  int64_t allTicks = ticks[0] + ticks[1] + ticks[2] + ticks[3];
  usage->cpuMicroseconds += allTicks * 1000000 / sysconf(_SC_CLK_TCK);
  usage->threads += threadCount;

  snprintf(text, sizeof text, "/proc/%ld/task", pid);
  DIR *threads = opendir(text);
  if (!threads) return;
  int64_t kilobytes = 0;
  /* Any living thread shows the memory of them all. The first may have ended, and then shows none. */
  for (struct dirent *entry; !(kilobytes && usage->isAwake) && (entry = readdir(threads));) {
    long thread = atol(entry->d_name);
    if (thread == 0) continue;
    textOf(pid, thread, "status", text, sizeof text);
    /* Page tables and swapped pages are memory too, but are not in the resident size. */
    kilobytes = larger(kilobytes, field(text, "\nVmHWM:") + field(text, "\nVmPTE:") + field(text, "\nVmSwap:"));
    /* A thread that waits for a core or a disk counts as awake. */
    usage->isAwake |= strstr(text, "\nState:\tR") || strstr(text, "\nState:\tD");
    char *children = textOf(pid, thread, "children", text, sizeof text);
    for (long child; (child = strtol(children, &children, 10)) > 0;) addProcess(child, usage);
  }
  closedir(threads);
  usage->kilobytes = larger(usage->kilobytes, kilobytes);
}

/* The sandbox's scratch folder lives in memory. Even an empty file takes about a kilobyte there. */
static int64_t scratchKilobytes(void) {
  struct statfs folder;
  if (!isConfined) return 0;
  need(statfs("/tmp", &folder) == 0, "/tmp");
  return (folder.f_blocks - folder.f_bfree) * folder.f_bsize / 1024 + folder.f_files - folder.f_ffree;
}

static enum Ending limitPassed(int64_t threads) {
  if (reply.kilobytes > request.kilobytes || (isConfined && threads > request.threads)) return TOO_LARGE;
  if (reply.outputBytes > request.outputBytes) return FLOODED;
  if (reply.cpuMicroseconds + reply.asleepMicroseconds > request.ms * 1000) return TIMED_OUT;
  return BY_ITSELF;
}

/* ---- Starting and ending a program ---- */

static void setLimit(int resource, int64_t most) {
  struct rlimit value;
  getrlimit(resource, &value);
  /* A limit can only be lowered. Where the system allows less, the program gets that. */
  if ((rlim_t)most < value.rlim_max) value.rlim_max = most;
  value.rlim_cur = value.rlim_max;
  need(setrlimit(resource, &value) == 0, "setrlimit");
}

static void confine(void) {
  /* The kernel enforces these, even if the supervisor should not get to look in time. */
  setLimit(RLIMIT_CPU, request.ms / 1000 + 3);
  setLimit(RLIMIT_AS, request.addressBytes);
  setLimit(RLIMIT_FSIZE, request.fileBytes);
  setLimit(RLIMIT_NPROC, request.threads + 1);
  setLimit(RLIMIT_NOFILE, MOST_OPEN_FILES);
  setLimit(RLIMIT_SIGPENDING, 1024);
  /* The supervisor gets the processor before the program's threads do. */
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 4);
  need(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filterProgram) == 0, "seccomp");
}

/* Runs in the new process, and does not return. */
static void becomeProgram(char *words, int input, int output, int error) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  setpgid(0, 0);
  need(dup2(input, 0) == 0 && dup2(output, 1) == 1 && dup2(error, 2) == 2, "dup2");
  need(dup2(input, INPUT_COPY) == INPUT_COPY, "dup2");
  char **command = calloc(request.wordBytes + 1, sizeof *command);
  int64_t count = 0;
  for (char *word = words; word < words + request.wordBytes; word += strlen(word) + 1, count++)
    if (count < request.settingCount) putenv(word);
    else command[count - request.settingCount] = word;
  setLimit(RLIMIT_STACK, request.stackBytes);
  setLimit(RLIMIT_CORE, 0);
  if (isConfined) confine();
  execvp(command[0], command);
  need(0, command[0]);
}

/* A process whose parent has ended becomes our child, so killing children until none is left kills all. */
static void killLeftovers(void) {
  char text[4096];
  for (;;) {
    char *children = textOf(getpid(), getpid(), "children", text, sizeof text);
    if (atol(children) == 0) return;
    for (long child; (child = strtol(children, &children, 10)) > 0;) {
      kill(child, SIGKILL);
      waitpid(child, NULL, 0);
    }
  }
}

/* ---- Input and output ---- */

/* The input as a regular file that cannot be changed, as judges give it. */
static int receiveInput(void) {
  int input = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  need(input >= 0, "memfd_create");
  copy(0, input, request.inputBytes);
  need(fcntl(input, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) == 0, "seal");
  lseek(input, 0, SEEK_SET);
  return input;
}

/* Moves waiting output into `kept`. Like read(), it returns 0 at the end and -1 if none is waiting. */
static long takeOutput(int from, int kept) {
  long got = read(from, chunk, sizeof chunk);
  if (got > 0 && reply.outputBytes <= request.outputBytes) {
    writeAll(kept, chunk, got);
    reply.outputBytes += got;
  }
  return got;
}

/* Of long error output, the start and the end are kept: compilers complain first, and crashes last. */
static long takeErrors(int from) {
  const long quarter = sizeof errors / 4;
  if (reply.errorBytes == sizeof errors) {
    memmove(errors + quarter, errors + 2 * quarter, 2 * quarter);
    reply.errorBytes = 3 * quarter;
  }
  long got = read(from, errors + reply.errorBytes, sizeof errors - reply.errorBytes);
  reply.errorBytes += larger(got, 0);
  return got;
}

/* ---- One run ---- */

/* Takes the program's output and looks at its usage every few milliseconds, until it has ended. */
static void watch(pid_t program, int output, int error, int kept) {
  struct pollfd events[] = {{output, POLLIN, 0}, {error, POLLIN, 0}, {childEvents, POLLIN, 0}, {0, POLLIN, 0}};
  struct rusage used;
  int status, wasAsleep = 0;
  int64_t resident = 0, scratch = 0, pauseMs = 1, lastLook = now();
  /* A thread that waits inside the kernel can look awake and use no CPU. This ends even that. */
  const int64_t giveUpAt = now() + (50 * request.ms + 120000) * 1000;
  while (wait4(program, &status, WNOHANG, &used) != program) {
    poll(events, 4, pauseMs);
    if (events[0].revents && takeOutput(output, kept) == 0) events[0].fd = -1;
    if (events[1].revents && takeErrors(error) == 0) events[1].fd = -1;
    if (events[2].revents) need(read(childEvents, chunk, sizeof chunk) != 0, "signalfd");
    /* numhop sends nothing during a run, so this means that it has closed its end, or has died. */
    if (events[3].revents) {
      kill(program, SIGKILL);
      killLeftovers();
      _exit(0);
    }
    int64_t waited = now() - lastLook;
    if (reply.ending != BY_ITSELF || waited < pauseMs * 1000) continue;

    struct Usage usage = {0};
    addProcess(program, &usage);
    /* One look can fall between two threads' turns, so sleep counts only from the second in a row.
       A process that has just ended has no memory, and is not asleep. */
    int isAsleep = !usage.isAwake && usage.kilobytes > 0;
    if (isAsleep && wasAsleep)
      reply.asleepMicroseconds += larger(0, waited - (usage.cpuMicroseconds - reply.cpuMicroseconds));
    wasAsleep = isAsleep;
    reply.cpuMicroseconds = larger(reply.cpuMicroseconds, usage.cpuMicroseconds);
    resident = larger(resident, usage.kilobytes);
    scratch = larger(scratch, scratchKilobytes());
    reply.kilobytes = resident + scratch;
    reply.ending = now() > giveUpAt ? TIMED_OUT : limitPassed(usage.threads);
    if (reply.ending != BY_ITSELF) kill(program, SIGKILL);
    lastLook += waited;
    pauseMs = smaller(pauseMs + 1, LONGEST_PAUSE_MS);
  }
  killLeftovers();
  while (takeOutput(output, kept) > 0) {}
  while (takeErrors(error) > 0) {}

  /* The final readings come from the kernel, and include whatever happened since the last look. */
  int64_t seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
  reply.cpuMicroseconds = larger(reply.cpuMicroseconds, seconds * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec);
  reply.kilobytes = larger(resident, used.ru_maxrss) + larger(scratch, scratchKilobytes());
  if (reply.ending == BY_ITSELF) reply.ending = limitPassed(0);
  reply.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  reply.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

static void serveRequest(void) {
  readAll(0, &request, sizeof request);
  char *words = malloc(request.wordBytes);
  readAll(0, words, request.wordBytes);
  int input = receiveInput();
  int output[2], error[2];
  /* Output is held back until the program has ended, so that a busy numhop cannot stall the watch. */
  int kept = memfd_create("output", MFD_CLOEXEC);
  need(kept >= 0 && pipe2(output, O_CLOEXEC) == 0 && pipe2(error, O_CLOEXEC) == 0, "pipe");
  pid_t program = fork();
  need(program >= 0, "fork");
  if (program == 0) becomeProgram(words, input, output[1], error[1]);
  free(words);
  close(input);
  close(output[1]);
  close(error[1]);
  fcntl(output[0], F_SETFL, O_NONBLOCK);
  fcntl(error[0], F_SETFL, O_NONBLOCK);

  reply = (struct Reply){0};
  watch(program, output[0], error[0], kept);
  /* If the folder could not be watched, every run is taken to have touched it. */
  reply.leftTraces = isConfined && (scratchEvents < 0 || read(scratchEvents, chunk, sizeof chunk) > 0);
  writeAll(1, &reply, sizeof reply);
  lseek(kept, 0, SEEK_SET);
  copy(kept, 1, reply.outputBytes);
  writeAll(1, errors, reply.errorBytes);
  close(kept);
  close(output[0]);
  close(error[0]);
}

static void prepareSandbox(const char *filterPath) {
  isConfined = 1;
  /* The program runs as the same user. This keeps it out of our memory and our descriptors. It
     cannot kill us either, as the kernel shields the first process of a namespace from signals. */
  need(getpid() == 1 && prctl(PR_SET_DUMPABLE, 0) == 0, "prctl");
  long bytes = read(open(filterPath, O_RDONLY | O_CLOEXEC), filter, sizeof filter);
  need(bytes > 0 && bytes < (long)sizeof filter, filterPath);
  filterProgram.len = bytes / sizeof *filter;
  scratchEvents = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
  if (inotify_add_watch(scratchEvents, "/tmp", IN_ALL_EVENTS) < 0) scratchEvents = -1;
}

int main(int count, char **arguments) {
  if (count > 1) prepareSandbox(arguments[1]);
  need(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "prctl");
  sigset_t child;
  sigemptyset(&child);
  sigaddset(&child, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child, NULL);
  childEvents = signalfd(-1, &child, SFD_CLOEXEC | SFD_NONBLOCK);
  need(childEvents >= 0, "signalfd");
  for (;;) serveRequest();
}
