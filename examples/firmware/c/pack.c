/* Calls every function of a pack from `queentab emit c --puzzles`, so that all are weighed. */
#include "pack.h"

int emitted_pack(int i, uint64_t queens)
{
    volatile int number = pack_puzzles();
    volatile uint64_t mask = pack_puzzle_blocked(i);
    mask = pack_puzzle_given(i, number);
    mask = pack_puzzle_answer(i, number);
    number = pack_puzzle_level(i);
    number = pack_puzzle_size(i);
    mask = pack_attacked(number, queens);
    return pack_puzzle_hint(i, queens, mask);
}
