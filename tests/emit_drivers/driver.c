/* Reads lines of "n blocked", and prints what the emitted functions say. Also valid C++. */
#include "q.h"
#include "q.h"
#include <stdio.h>

long pairs_elsewhere(int n, uint64_t blocked);

int main(void)
{
    int n;
    unsigned long long blocked;
    while (scanf("%d %llu", &n, &blocked) == 2) {
        if (q_mask(n, -1) != 0 || q_mask(n, 92) != 0 || q_count_pairs(n, blocked) != pairs_elsewhere(n, blocked))
            return 1;
        printf("%ld %ld %ld\n", (long)q_count(n), (long)q_count_solutions(n, blocked), pairs_elsewhere(n, blocked));
    }
    return 0;
}
