/* Made by queentab @version@. To make it again: @command@ */

#ifndef @name@_TABLES_H
#define @name@_TABLES_H

#include <stdint.h>

/* An AVR copies constants into RAM, unless they are marked for flash and read from there. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#define @name@_FLASH PROGMEM
#define @name@_READ(to, from) memcpy_P(&(to), &(from), sizeof(to))
#else
#define @name@_FLASH
#define @name@_READ(to, from) ((to) = (from))
#endif

/* The number of ways to put n queens on the open n x n board; -1 unless 0 <= n <= @max@. */
static inline int32_t @name@_count(int n)
{
    static const uint@count_bits@_t counts[@counts_len@] @name@_FLASH = {
        @counts@
    };
    uint@count_bits@_t count;
    if (n < 0 || n > @max@)
        return -1;
    @name@_READ(count, counts[n]);
    return (int32_t)count;
}

/* Placement number i of size n, in lexicographic order; 0 if there is none, or unless
 * @first@ <= n <= @last@. Cell (row, column) is bit 8 * row + column. */
static inline uint64_t @name@_mask(int n, int i)
{
    static const uint8_t starts[@starts_len@] @name@_FLASH = {
        @starts@
    };
    static const uint64_t masks[@masks_len@] @name@_FLASH = {
        @masks@
    };
    uint8_t start, end;
    uint64_t mask;
    if (n < @first@ || n > @last@)
        return 0;
    @name@_READ(start, starts[n - @first@]);
    @name@_READ(end, starts[n - @first@ + 1]);
    if (i < 0 || i >= end - start)
        return 0;
    @name@_READ(mask, masks[start + i]);
    return mask;
}

/* The number of placements that avoid the blocked cells; -1 unless @first@ <= n <= @last@. */
static inline int32_t @name@_count_solutions(int n, uint64_t blocked)
{
    int32_t count = 0;
    uint64_t mask;
    if (n < @first@ || n > @last@)
        return -1;
    for (int i = 0; (mask = @name@_mask(n, i)) != 0; i++)
        count += (mask & blocked) == 0;
    return count;
}

/* The number of (black, white) pairs of placements that avoid the blocked cells and each
 * other; -1 unless @first@ <= n <= @last@. */
static inline int32_t @name@_count_pairs(int n, uint64_t blocked)
{
    uint8_t survivors[@most_masks@];
    int alive = 0;
    int32_t unordered = 0;
    uint64_t mask;
    if (n < @first@ || n > @last@)
        return -1;
    for (int i = 0; i < @most_masks@ && (mask = @name@_mask(n, i)) != 0; i++) {
        if ((mask & blocked) != 0)
            continue;
        for (int earlier = 0; earlier < alive; earlier++)
            unordered += (mask & @name@_mask(n, survivors[earlier])) == 0;
        survivors[alive++] = (uint8_t)i;
    }
    return 2 * unordered;
}

#undef @name@_FLASH
#undef @name@_READ

#endif
