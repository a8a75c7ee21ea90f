/* Keeps every function of a pack, as a firmware that calls them all from several places would. */
#include "q.h"

int puzzles(void) { return q_puzzles(); }
int size(int i) { return q_puzzle_size(i); }
int level(int i) { return q_puzzle_level(i); }
uint64_t blocked(int i) { return q_puzzle_blocked(i); }
uint64_t given(int i, int colour) { return q_puzzle_given(i, colour); }
uint64_t answer(int i, int colour) { return q_puzzle_answer(i, colour); }
uint64_t attacked(int n, uint64_t queens) { return q_attacked(n, queens); }
int hint(int i, uint64_t black, uint64_t white) { return q_puzzle_hint(i, black, white); }

int main(void) { return 0; }
