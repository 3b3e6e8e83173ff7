/* Prints "fresh" if it finds nothing of an earlier case, and then leaves the trace that its input names. */
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
static int runs;
int main(void) {
  char trace[20], rest[20];
  struct stat scratch;
  scanf("%19s", trace);
  stat("/tmp", &scratch);
  int isFresh = runs++ == 0 && !getenv("LEFT") && access("/tmp/left", F_OK) != 0 && scratch.st_mtime != 77 &&
                (scratch.st_mode & 0777) != 0711 && scanf("%19s", rest) == EOF;
  puts(isFresh ? "fresh" : "stale");
  setenv("LEFT", "1", 1);
  if (!strcmp(trace, "file")) creat("/tmp/left", 0600);
  if (!strcmp(trace, "mode")) chmod("/tmp", 0711);
  if (!strcmp(trace, "time")) utimensat(AT_FDCWD, "/tmp", (struct timespec[]){{77, 0}, {77, 0}}, 0);
  if (!strcmp(trace, "input")) write(open("/dev/stdin", O_WRONLY | O_APPEND), " more", 5);
}
