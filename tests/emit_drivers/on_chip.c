/* Runs the lines of checks.h on an AVR or on the host, and says whether all of them held. */
#include <stdint.h>

#ifdef __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

static void say(const char *text)
{
    UCSR0B = 1 << TXEN0;
    for (; *text != '\0'; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *text;
    }
    /* With interrupts off, this ends the simulation. */
    sleep_mode();
}
#else
#include <stdio.h>
#define say puts
#endif

#include "q.h"

/* Hides an argument from the compiler, which would otherwise look up the answer itself. */
static volatile int zero;

int main(void)
{
    int all_held = 1;
#include "checks.h"
    say(all_held ? "all held\n" : "some failed\n");
    return 0;
}
