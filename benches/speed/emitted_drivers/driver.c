/* For each line of input, counts the pairs of the boards in boards.txt and prints their digest. */
#include "q.h"
#include <stdio.h>

static unsigned long long boards[1 << 16];
static volatile int size = 8;

int main(void)
{
    FILE *file = fopen("boards.txt", "r");
    int len = 0;
    while (len < 1 << 16 && fscanf(file, "%llu", &boards[len]) == 1)
        len++;
    while (getchar() == '\n') {
        uint32_t digest = 0;
        for (int at = 0, n = size; at < len; at++)
            digest = 31 * digest + (uint32_t)q_count_pairs(n, boards[at]);
        printf("%lu\n", (unsigned long)digest);
        fflush(stdout);
    }
    return 0;
}
