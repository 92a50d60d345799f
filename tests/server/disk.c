/* Preloaded into a server, this shows what a power cut would leave: $DISK gets a copy of the database, or of its
   log, as it was when last synced. A sync waits while $DISK/hold exists, and fails while $DISK/fail does. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int fsync(int file) {
    char link[64], path[4096] = {0}, bytes[65536];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    char *name = readlink(link, path, sizeof path - 1) > 0 ? strstr(path, "tables.db") : NULL;
    if (!name || strstr(name, "-journal")) return 0;
    int disk = open(getenv("DISK"), O_RDONLY | O_DIRECTORY);
    while (!faccessat(disk, "hold", F_OK, 0)) {
        close(openat(disk, "held", O_CREAT | O_WRONLY, 0600));
        usleep(1000);
    }
    int fails = !faccessat(disk, "fail", F_OK, 0);
    if (!fails) {
        int copy = openat(disk, name, O_CREAT | O_WRONLY | O_TRUNC, 0600);
        ssize_t count;
        for (off_t at = 0; (count = pread(file, bytes, sizeof bytes, at)) > 0; at += count)
            if (write(copy, bytes, count) != count) abort();
        close(copy);
    }
    close(disk);
    errno = EIO;
    return -fails;
}

int fdatasync(int file) { return fsync(file); }
