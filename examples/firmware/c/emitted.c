/* Gives names to the functions of `queentab emit c`, so that the firmware can call them. */
#include "queentab.h"

int32_t emitted_count(int n)
{
    return queentab_count(n);
}

int32_t emitted_count_solutions(int n, uint64_t blocked)
{
    return queentab_count_solutions(n, blocked);
}

int32_t emitted_count_pairs(int n, uint64_t blocked)
{
    return queentab_count_pairs(n, blocked);
}
