/* Stands in for an ESP8266's flash on the host. Its bytes are stored inverted, so that only
 * memcpy_P reads them rightly, and it reads nothing else. */
#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#define PROGMEM __attribute__((section("flash")))

extern unsigned char __start_flash[], __stop_flash[];

__attribute__((constructor)) static void invert_flash(void)
{
    uintptr_t page = (uintptr_t)__start_flash & -(uintptr_t)getpagesize();
    mprotect((void *)page, (uintptr_t)__stop_flash - page, PROT_READ | PROT_WRITE | PROT_EXEC);
    for (unsigned char *byte = __start_flash; byte < __stop_flash; byte++)
        *byte ^= 0xff;
}

static void memcpy_P(void *to, const void *from, size_t len)
{
    const unsigned char *bytes = from;
    assert(bytes >= __start_flash && bytes + len <= __stop_flash);
    while (len-- > 0)
        ((unsigned char *)to)[len] = bytes[len] ^ 0xff;
}
