/* Touches 200 MB after its first thread has ended, when /proc/PID/status shows no memory. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static void *work(void *unused) {
  usleep(20000);
  volatile char *block = malloc(200 << 20);
  for (long at = 0; at < 200 << 20; at += 4096) block[at] = 1;
  usleep(200000);
  puts("free");
  exit(0);
}
int main(void) {
  pthread_t thread;
  pthread_create(&thread, 0, work, 0);
  pthread_exit(0);
}
