/* Prints what the released header says about the board of size 7 whose mask is the argument. */
#include "queentab.h"
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments)
{
    uint64_t blocked = count > 1 ? strtoull(arguments[1], NULL, 10) : 0;
    printf("%ld %ld %ld\n", (long)queentab_count(7), (long)queentab_count_solutions(7, blocked),
           (long)queentab_count_pairs(7, blocked));
    for (int n = 1; n <= 8; n++)
        for (int i = 0; queentab_mask(n, i) != 0; i++)
            printf("%llu\n", (unsigned long long)queentab_mask(n, i));
    return 0;
}
