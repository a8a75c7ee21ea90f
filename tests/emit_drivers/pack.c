/* Reads lines of "i black white", and prints what the pack's functions say. ANSI C, and C++. */
#include "q.h"
#include "q.h"
#include "tables.h"
#include <stdio.h>

#ifdef __cplusplus
#pragma GCC diagnostic ignored "-Wold-style-cast"
#endif

static uint64_t read_mask(void)
{
    unsigned long high, low;
    return scanf("%8lx%8lx", &high, &low) == 2 ? (uint64_t)high << 32 | low : 0;
}

static void print_mask(uint64_t mask)
{
    printf(" %08lx%08lx", (unsigned long)(mask >> 32), (unsigned long)(mask & 0xffffffff));
}

int main(void)
{
    int i, colour;
    while (scanf("%d", &i) == 1) {
        uint64_t black = read_mask(), white = read_mask();
        printf("%d %d %d", q_puzzles(), q_puzzle_size(i), q_puzzle_level(i));
        printf(" %d", q_puzzle_hint(i, black, white));
        print_mask(q_puzzle_blocked(i));
        print_mask(q_attacked(q_puzzle_size(i), black));
        for (colour = 0; colour < 2; colour++) {
            print_mask(q_puzzle_given(i, colour));
            print_mask(q_puzzle_answer(i, colour));
        }
        printf("\n");
    }
    return q_attacked(9, 1) != 0 || q_puzzle_size(-1) != 0 || q_puzzle_answer(-1, 0) != 0;
}
