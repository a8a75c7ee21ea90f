@if tables@
/* Made by queentab @version@. To make it again: @command@ */

#ifndef @name@_TABLES_H
#define @name@_TABLES_H

@end@
#include <stdint.h>

#if defined(__cplusplus) || defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define @name@_INLINE static inline
#elif defined(__GNUC__)
#define @name@_INLINE static __inline__
#else
#define @name@_INLINE static
#endif

@if tables@
/* An AVR copies constants into RAM, unless they are marked for flash and read from there. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#define @name@_FLASH PROGMEM
#define @name@_READ(to, from) memcpy_P(&(to), &(from), sizeof(to))
#else
@end@
#define @name@_FLASH
#define @name@_READ(to, from) ((to) = (from))
@if tables@
#endif
@end@

/* The number of ways to put n queens on the open n x n board; -1 unless 0 <= n <= @max@. */
@name@_INLINE int32_t @name@_count(int n)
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
@name@_INLINE uint64_t @name@_mask(int n, int i)
{
    static const uint8_t starts[] @name@_FLASH = {
        @starts@
    };
    static const uint64_t masks[] @name@_FLASH = {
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
@name@_INLINE int32_t @name@_count_solutions(int n, uint64_t blocked)
{
    int32_t count = 0;
    uint64_t mask;
    int i;
    if (n < @first@ || n > @last@)
        return -1;
    for (i = 0; (mask = @name@_mask(n, i)) != 0; i++)
        count += (mask & blocked) == 0;
    return count;
}

@if tables@
/* Swaps cells across the diagonal within blocks of 2 x 2, and then such blocks. */
@name@_INLINE uint32_t @name@_transposed_quadrants(uint32_t half)
{
    uint32_t differ = (half ^ half >> 7) & 0x00aa00aa;
    half ^= differ ^ differ << 7;
    differ = (half ^ half >> 14) & 0x0000cccc;
    return half ^ differ ^ differ << 14;
}

/* The sum of word rotated left by t bytes, for each byte t of turns that is odd. */
@name@_INLINE uint32_t @name@_sum_of_turns(uint32_t word, uint32_t turns)
{
    uint64_t product = (uint64_t)word * (turns & 0x01010101);
    return (uint32_t)product + (uint32_t)(product >> 32);
}

/* The same as @name@_count_pairs below, in a quarter of the bytes.
 *
 * One mask stands for the eight images of a placement, and is tested against the eight images of
 * the board. The results are the nibbles of the class's word, in which a rotation by a byte is a
 * quarter turn. So one product adds up, for all eight images at once, their partners among four
 * images of another class. Each class counts its pairs with itself and the next half of the ring:
 * bit 8 * t + s of a factor says that the class s steps on, turned t times, lines up as partners
 * with its nibbles, in their order (straight) or in reverse (crossed). */
@name@_INLINE int32_t @name@_count_pairs_compact(int n, uint64_t blocked)
{
    static const uint8_t starts[] @name@_FLASH = {
        @class_starts@
    };
    /* The top and the bottom half of the mask, then the straight and the crossed factor. */
    static const uint32_t classes[] @name@_FLASH = {
        @classes@
    };
    const uint32_t each_byte = 0x01010101, low_nibbles = 0x0f0f0f0f, *first;
    uint32_t top = (uint32_t)blocked, bottom = (uint32_t)(blocked >> 32), ring[24], unordered = 0;
    uint8_t start, end;
    int len, shift, at, i;
    if (n < @first@ || n > @last@)
        return -1;
    @name@_READ(start, starts[n - @first@]);
    @name@_READ(end, starts[n - @first@ + 1]);
    first = classes + 4 * start;
    len = end - start;

    for (shift = 0; shift < 32; shift += 8) {
        uint32_t left = @name@_transposed_quadrants(top);
        uint32_t right = @name@_transposed_quadrants(bottom);
        uint32_t differ = (left >> 4 ^ right) & low_nibbles;
        left ^= differ << 4;
        right ^= differ;
        for (at = 0; at < len; at++) {
            uint32_t upper, lower;
            @name@_READ(upper, first[4 * at]);
            @name@_READ(lower, first[4 * at + 1]);
            ring[at] = (shift == 0 ? 0 : ring[at])
                | (uint32_t)!((upper & top) | (lower & bottom)) << shift
                | (uint32_t)!((upper & left) | (lower & right)) << (28 - shift);
        }
        /* The transposed board, upside down, is the board after a quarter turn. */
        for (i = 0; i < n; i++) {
            bottom = bottom << 8 | top >> 24;
            top = top << 8 | (left & 0xff);
            left = left >> 8 | right << 24;
            right >>= 8;
        }
    }

    for (at = 0; at < len; at++) {
        uint32_t own = ring[at], low = own & each_byte, straight, crossed, in_order, reversed;
        ring[at + len] = own;
        @name@_READ(straight, first[4 * at + 2]);
        @name@_READ(crossed, first[4 * at + 3]);
        /* Within the class, each product leaves out one end of a pair, so that it counts once. */
        in_order = own * (straight & each_byte);
        reversed = @name@_sum_of_turns(low & crossed >> 7, crossed);
        for (i = at + 1; i <= at + len / 2; i++) {
            in_order += @name@_sum_of_turns(ring[i], straight >>= 1);
            reversed += @name@_sum_of_turns(ring[i], crossed >>= 1);
        }
        in_order &= 15 * own;
        unordered += (((in_order & low_nibbles) + (in_order >> 4 & low_nibbles)) * each_byte
            + (reversed & low_nibbles) * (own >> 4 & each_byte)
            + (reversed >> 4 & low_nibbles) * low) >> 24;
    }
    return (int32_t)(2 * unordered);
}

/* A build for size, or for a chip with no operating system, has only the compact method. */
#if defined(__OPTIMIZE_SIZE__) \
    || !(defined(__unix__) || defined(__APPLE__) || defined(_WIN32) || defined(__wasm__))

@name@_INLINE int32_t @name@_count_pairs(int n, uint64_t blocked)
{
    return @name@_count_pairs_compact(n, blocked);
}

#else

@end@
@name@_INLINE int @name@_ones(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

#ifdef __GNUC__
#define @name@_LOWEST(bits) __builtin_ctzll(bits)
#else
#define @name@_LOWEST(bits) @name@_ones(~(bits) & ((bits) - 1))
#endif

/* The number of (black, white) pairs of placements that avoid the blocked cells and each
 * other; -1 unless @first@ <= n <= @last@.
 *
 * The users of the blocked cells are lost. Pairs are counted among the survivors, or taken from
 * the open board's if the lost are fewer. Placements form three groups of 32, and each has a row
 * of its partners: the later ones in its own group, and all in the next. */
@name@_INLINE int32_t @name@_count_pairs(int n, uint64_t blocked)
{
    static const uint8_t starts[] = {
        @starts@
    };
    static const int16_t open[] = {
        @pairs@
    };
    /* For each cell, a word for the sizes below 8, and two for size 8. */
    static const uint64_t users[] = {
        @users@
    };
    static const uint64_t partners[] = {
        @partners@
    };
    static const uint8_t degrees[] = {
        @degrees@
    };
    uint64_t smaller = 0, low = 0, high = 0, flip, rest;
    int start, len, group, among = 0, degree = 0;
    if (n < @first@ || n > @last@)
        return -1;
    start = starts[n - @first@];
    len = starts[n - @first@ + 1] - start;
    for (; blocked != 0; blocked &= blocked - 1) {
        const uint64_t *of_cell = users + 3 * @name@_LOWEST(blocked);
        smaller |= of_cell[0];
        low |= of_cell[1];
        high |= of_cell[2];
    }
    rest = ((uint64_t)1 << len % 64) - 1;
    if (n < 8) {
        low = smaller >> start & rest;
        high = 0;
    }
    flip = 0 - (uint64_t)(2 * (@name@_ones(low) + @name@_ones(high)) >= len);
    low ^= n < 8 ? flip & rest : flip;
    high ^= n < 8 ? 0 : flip & rest;
    for (group = start; group < start + len; group += 32) {
        uint64_t own = low & 0xffffffff;
        for (rest = own; rest != 0; rest &= rest - 1) {
            int at = group + @name@_LOWEST(rest);
            among += @name@_ones(partners[at] & low);
            degree += degrees[at];
        }
        low = low >> 32 | high << 32;
        high = own;
    }
    return flip ? 2 * among : open[n - @first@] + 2 * (among - degree);
}
@if tables@

#endif

#undef @name@_INLINE
#undef @name@_FLASH
#undef @name@_READ
#undef @name@_LOWEST

#endif
@end@
