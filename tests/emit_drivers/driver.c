/* Reads lines of "n blocked", and prints what the emitted functions say. ANSI C, and C++. */
#include "q.h"
#include "q.h"
#include <stdio.h>

#ifdef __cplusplus
#pragma GCC diagnostic ignored "-Wold-style-cast"
#endif

long pairs_elsewhere(int n, uint64_t blocked);

int main(void)
{
    int n;
    char digits[32];
    while (scanf("%d %31s", &n, digits) == 2) {
        uint64_t blocked = 0;
        const char *digit;
        long pairs;
        for (digit = digits; *digit != '\0'; digit++)
            blocked = 10 * blocked + (uint64_t)(*digit - '0');
        pairs = pairs_elsewhere(n, blocked);
        if (q_mask(n, -1) != 0 || q_mask(n, 92) != 0)
            return 1;
        if (q_count_pairs(n, blocked) != pairs || q_count_pairs_compact(n, blocked) != pairs)
            return 1;
        printf("%ld %ld %ld\n", (long)q_count(n), (long)q_count_solutions(n, blocked), pairs);
    }
    return 0;
}
