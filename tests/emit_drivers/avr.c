/* Uses every table, and has no variable of its own in RAM. */
#include "q.h"
#include <avr/io.h>

int main(void)
{
    return (int)(q_count(PINB) + q_count_solutions(PINB, PINC) + q_count_pairs(PINB, PIND));
}
