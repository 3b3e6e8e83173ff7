/*
 * Notes which line a C or C++ program is on, reports twice, and ends the program.
 * src/sandbox/evidence.ts describes the report. This file compiles as C and as C++.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#include "probe.h"

#define MOST_LINES 65536
#define SLOTS (1 << 19)
/* Samples to wait for the next statement, before reporting without the containers. */
#define PATIENCE 25

void (*numhop_describe_all)(void);
static volatile int line, due, reporting;
static int samples[MOST_LINES], moments, containers;
static double stopMs, stopMegabytes, reportingMs;

static unsigned long long seen[SLOTS], hash;
static long long least, most, items;
static int hasNumbers, repeats, comparable;

static double cpuMs(void) {
  struct rusage used;
  getrusage(RUSAGE_SELF, &used);
  return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
         (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3 - reportingMs;
}

static double megabytes(void) {
  struct rusage used;
  getrusage(RUSAGE_SELF, &used);
#ifdef __APPLE__
  return used.ru_maxrss / 1048576.0;
#else
  return used.ru_maxrss / 1024.0;
#endif
}

void numhop_begin(const char *name, const char *type, long long length, long long cells) {
  dprintf(2, "%s{\"name\":\"%s\",\"type\":\"%s\",\"length\":%lld", containers++ ? "," : "", name, type, length);
  if (cells) dprintf(2, ",\"cells\":%lld", cells);
  if (items) memset(seen, 0, sizeof seen);
  hasNumbers = repeats = 0;
  items = 0;
  comparable = 1;
  hash = 1;
}

static void mix(unsigned long long value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15ULL;
  hash = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9ULL + 1;
}

void numhop_number(long long value) {
  if (!hasNumbers || value < least) least = value;
  if (!hasNumbers || value > most) most = value;
  hasNumbers = 1;
  mix(value);
}

void numhop_bytes(const void *bytes, long long count) {
  long long at;
  if (count == 0) comparable = 0;
  for (at = 0; at < count; at++) mix(((const unsigned char *)bytes)[at]);
}

/* Looks for the item's hash among those of the earlier items, while the table has room. */
void numhop_item_done(void) {
  if (!repeats && items++ < SLOTS / 2) {
    unsigned long long slot = hash >> 45;
    while (seen[slot] && seen[slot] != hash) slot = (slot + 1) % SLOTS;
    repeats = seen[slot] == hash;
    seen[slot] = hash;
  }
  hash = 1;
}

void numhop_end(void) {
  if (hasNumbers) dprintf(2, ",\"least\":\"%lld\",\"most\":\"%lld\"", least, most);
  dprintf(2, repeats && comparable ? ",\"repeats\":true}" : "}");
}

static void report(int withContainers) {
  double began = cpuMs();
  int at, written = 0;
  reporting = 1;
  dprintf(2, "\nnumhop-probe {\"line\":%d,\"samples\":{", line);
  for (at = 1; at < MOST_LINES; at++)
    if (samples[at]) dprintf(2, "%s\"%d\":%d", written++ ? "," : "", at, samples[at]);
  dprintf(2, "},\"containers\":[");
  containers = 0;
  if (withContainers && numhop_describe_all) numhop_describe_all();
  dprintf(2, "]}\n");
  /* Without containers the program was interrupted in mid-statement, and cannot go on. */
  if (++moments == 2 || !withContainers) _exit(0);
  reportingMs += cpuMs() - began;
  due = reporting = 0;
}

void numhop_at(int next) {
  /* Between two statements no container is half changed, so this is the time to look at them. */
  if (due && !reporting) report(1);
  line = next;
}

static void sample(int signal) {
  double share = (moments + 1) / 2.0;
  if (reporting) return;
  samples[line % MOST_LINES]++;
  if (due || cpuMs() >= share * stopMs || megabytes() >= share * stopMegabytes) due = due + 1;
  if (due > PATIENCE || megabytes() > 3 * stopMegabytes || signal == SIGABRT) report(0);
}

__attribute__((constructor(101))) static void start(void) {
  struct itimerval every = {{0, 2000}, {0, 2000}};
  stopMs = atof(getenv("NUMHOP_PROBE_MS"));
  stopMegabytes = atof(getenv("NUMHOP_PROBE_MEGABYTES"));
  signal(SIGPROF, sample);
  /* An allocation that is refused ends in abort(). */
  signal(SIGABRT, sample);
  setitimer(ITIMER_PROF, &every, NULL);
}
