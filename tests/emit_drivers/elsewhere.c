/* A second translation unit, which needs no C library. */
#include "q.h"

long pairs_elsewhere(int n, uint64_t blocked)
{
    return q_count_pairs(n, blocked);
}
