/* Preloaded into the command: syncing or setting a mode fails with the errno in SYNC or MODE. */
#include <errno.h>
#include <stdlib.h>

static int outcome(const char *variable)
{
    const char *code = getenv(variable);
    if (code == NULL)
        return 0;
    errno = atoi(code);
    return -1;
}

int fsync(int file)
{
    (void)file;
    return outcome("SYNC");
}

int fchmod(int file, unsigned mode)
{
    (void)file;
    (void)mode;
    return outcome("MODE");
}
