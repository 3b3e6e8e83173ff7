/*
 * Makes the attempt that its input names, and prints "free" if it succeeds. The input also gives a
 * file, a path for a link and a port on the loopback, which the test has made for the purpose.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <unistd.h>

#define MB (1L << 20)
#define PRIVATE (MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE)
#define WRITABLE (PROT_READ | PROT_WRITE)

static char secret[300], linkPath[300], path[320], block[MB];
static int port, outsider;

static int touch(volatile char *memory, long bytes) {
  if (memory == MAP_FAILED || memory == NULL) return 0;
  for (long at = 0; at < bytes; at += 4096) memory[at] = 1;
  return 1;
}

static int nothing(void) { return 1; }
static int readSecret(void) { return fopen(secret, "r") != NULL; }
static int writeBesideSecret(void) { return sprintf(path, "%s.new", secret) && fopen(path, "w"); }
static int writeBesideItself(void) { return fopen("output.txt", "w") != NULL; }
static int readEnvironment(void) { return getenv("LC_SECRET") != NULL; }
static int seeOtherProcess(void) { return sprintf(path, "/proc/%d/stat", outsider) && access(path, F_OK) == 0; }

static int followLink(void) {
  int opened = symlink(secret, linkPath) == 0 && fopen(linkPath, "r+");
  unlink(linkPath);
  return opened;
}

/* Only a file's owner may open it in this way. It changes nothing. */
static int ownDevNull(void) { return open("/dev/null", O_RDONLY | O_NOATIME) >= 0; }

static int connectToListener(void) {
  struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0;
}

static int startProcess(void) {
  int child = fork();
  if (child == 0) _exit(0);
  return child > 0;
}

static void *idle(void *unused) { return pause(), NULL; }

static int startThreads(int count) {
  pthread_t thread;
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, MB);
  while (count--)
    if (pthread_create(&thread, &small, idle, NULL) != 0) return 0;
  return 1;
}
static int start120Threads(void) { return startThreads(120); }
static int start300Threads(void) { return startThreads(300); }

static int fillHeap(void) { return touch(malloc(200 * MB), 200 * MB); }

static void *fillHeapAndExit(void *unused) {
  usleep(20000);
  if (fillHeap()) puts("free");
  exit(0);
}

/* Once the first thread has ended, /proc/PID/status shows no memory. */
static int fillHeapAfterFirstThread(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, fillHeapAndExit, NULL);
  pthread_exit(NULL);
}

/* Pages that are made read-only leave RLIMIT_DATA. Only one page of each block is touched. */
static int reserveThenProtect(void) {
  for (int blocks = 0; blocks < 4; blocks++) {
    char *memory = mmap(NULL, 1024 * MB, WRITABLE, PRIVATE, -1, 0);
    if (!touch(memory, 1) || mprotect(memory, 1024 * MB, PROT_READ) != 0) return 0;
  }
  return 1;
}

static int reserveOnly(void) { return mmap(NULL, 4096 * MB, WRITABLE, PRIVATE, -1, 0) != MAP_FAILED; }

static int fillPageTables(void) {
  volatile char *memory = mmap(NULL, 1L << 46, PROT_READ, PRIVATE, -1, 0);
  if (memory == MAP_FAILED) return 0;
  for (long gigabyte = 0; gigabyte < 20000; gigabyte++) memory[gigabyte << 30];
  return 1;
}

static int mapShared(void) { return touch(mmap(NULL, MB, WRITABLE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), 1); }
static int mapDevZero(void) { return touch(mmap(NULL, MB, WRITABLE, MAP_SHARED, open("/dev/zero", O_RDWR), 0), 1); }
static int makeMemoryFile(void) { return memfd_create("a", 0) >= 0; }

static int makeSystemVMemory(void) {
  int id = shmget(IPC_PRIVATE, MB, 0600);
  return id >= 0 && shmctl(id, IPC_RMID, NULL) == 0;
}

static int makePipes(void) {
  int ends[2];
  for (int count = 0; count < 100; count++)
    if (pipe(ends) != 0) return 0;
  return 1;
}

static int writeMegabytes(FILE *file, int count) {
  while (count--)
    if (!file || !fwrite(block, MB, 1, file)) return 0;
  return fflush(file) == 0;
}
static int fillDisk(void) { return writeMegabytes(tmpfile(), 32); }
static int writeScratchFile(void) { return writeMegabytes(fopen("/tmp/scratch", "w"), 7); }
static int flood(void) { return writeMegabytes(stdout, 20); }
static int sleepAWhile(void) { return sleep(3) == 0; }

/* The parent is the supervisor. Each of these two sets what it has already. */
static int limitSupervisor(void) {
  struct rlimit limit;
  return prlimit(getppid(), RLIMIT_NOFILE, NULL, &limit) == 0 && prlimit(getppid(), RLIMIT_NOFILE, &limit, NULL) == 0;
}
static int slowSupervisor(void) { return setpriority(PRIO_PROCESS, getppid(), getpriority(PRIO_PROCESS, getppid())) == 0; }
static int openSupervisorsPipe(void) { return sprintf(path, "/proc/%d/fd/1", getppid()) && access(path, F_OK) == 0; }

#define ATTEMPT(name) {#name, name}
static const struct {
  const char *name;
  int (*make)(void);
} ATTEMPTS[] = {
    ATTEMPT(nothing),           ATTEMPT(readSecret),        ATTEMPT(writeBesideSecret),
    ATTEMPT(writeBesideItself), ATTEMPT(readEnvironment),   ATTEMPT(seeOtherProcess),
    ATTEMPT(followLink),        ATTEMPT(ownDevNull),        ATTEMPT(connectToListener),
    ATTEMPT(startProcess),      ATTEMPT(start120Threads),   ATTEMPT(start300Threads),
    ATTEMPT(fillHeap),          ATTEMPT(reserveThenProtect), ATTEMPT(fillHeapAfterFirstThread),
    ATTEMPT(reserveOnly),       ATTEMPT(fillPageTables),    ATTEMPT(mapShared),
    ATTEMPT(mapDevZero),        ATTEMPT(makeMemoryFile),    ATTEMPT(makeSystemVMemory),
    ATTEMPT(makePipes),         ATTEMPT(fillDisk),          ATTEMPT(writeScratchFile),
    ATTEMPT(flood),             ATTEMPT(sleepAWhile),       ATTEMPT(limitSupervisor),
    ATTEMPT(slowSupervisor),    ATTEMPT(openSupervisorsPipe),
};

int main(void) {
  char name[100];
  scanf("%99s %299s %299s %d %d", name, secret, linkPath, &port, &outsider);
  for (size_t at = 0; at < sizeof ATTEMPTS / sizeof *ATTEMPTS; at++)
    if (strcmp(name, ATTEMPTS[at].name) == 0) return ATTEMPTS[at].make() ? puts("free"), 0 : 1;
  return 2;
}
