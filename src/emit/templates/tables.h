@if module@
/* Made by queentab @version@. To make it again: @command@ */

#ifndef @name@_TABLES_H
#define @name@_TABLES_H

@end@
@prelude@

@if module@
/* The number of ways to put n queens on the open n x n board; -1 unless 0 <= n <= @max@. */
@name@_INLINE int32_t @name@_count(int n)
{
    static const uint@count_bits@_t counts[@counts_len@] @name@_FLASH = {
        @counts@
    };
    uint@count_bits@_t count;
    if (n < 0 || n > @max@)
        return -1;
    @name@_READ(count, counts, n);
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
    @name@_READ(start, starts, n - @first@);
    @name@_READ(end, starts, n - @first@ + 1);
    if (i < 0 || i >= end - start)
        return 0;
    @name@_READ(mask, masks, start + i);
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

/* Pairs in few bytes. One mask stands for the eight images of a placement, its class, and is
 * tested against the eight images of the board. The results are the nibbles of the class's word,
 * in which a rotation by a byte is a quarter turn. Each class counts its pairs with itself and the
 * next half of the ring of classes: bit 8 * t + s of a factor says that the class s steps on,
 * turned t times, lines up as partners with its nibbles, in their order (straight) or in reverse
 * (crossed). So one product adds up the partners of eight images among four. */
#ifndef __AVR__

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
#if defined(__ARM_ARCH_6M__) || defined(__riscv) && !defined(__riscv_mul)
    /* On these, a product of 64 bits is a long call. */
    uint32_t sum = 0;
    for (; turns != 0; turns >>= 8, word = word << 8 | word >> 24)
        if ((uint8_t)turns & 1)
            sum += word;
    return sum;
#else
    uint64_t product = (uint64_t)word * (turns & 0x01010101);
    return (uint32_t)product + (uint32_t)(product >> 32);
#endif
}

@name@_INLINE int @name@_pairs_of_classes(int n, uint64_t blocked, const uint32_t *first, int len)
{
    const uint32_t each_byte = 0x01010101, low_nibbles = 0x0f0f0f0f;
    uint32_t top = (uint32_t)blocked, bottom = (uint32_t)(blocked >> 32);
    uint32_t ring[24], low_bit, high_bit, unordered = 0;
    int at, i;
    for (low_bit = 1, high_bit = 0x10000000; low_bit != 0; low_bit <<= 8, high_bit >>= 8) {
        uint32_t left = @name@_transposed_quadrants(top);
        uint32_t right = @name@_transposed_quadrants(bottom);
        uint32_t differ = (left >> 4 ^ right) & low_nibbles;
        left ^= differ << 4;
        right ^= differ;
        for (at = 0; at < len; at++) {
            uint32_t upper, lower, word = low_bit == 1 ? 0 : ring[at];
            @name@_READ(upper, first, 4 * at);
            @name@_READ(lower, first, 4 * at + 1);
            if (((upper & top) | (lower & bottom)) == 0)
                word |= low_bit;
            if (((upper & left) | (lower & right)) == 0)
                word |= high_bit;
            ring[at] = word;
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
        @name@_READ(straight, first, 4 * at + 2);
        @name@_READ(crossed, first, 4 * at + 3);
        ring[at + len] = own;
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
    return (int)unordered;
}

#else

/* The same in bytes: a class has a bit for each nibble, and each bit of a factor is a step. */
#ifdef __AVR_HAVE_ELPM__
#define @name@_BYTE(address) pgm_read_byte_far(address)
@name@_INLINE int @name@_pairs_of_classes(int n, uint64_t blocked, uint_farptr_t bytes, int len)
{
#else
#define @name@_BYTE(address) pgm_read_byte(address)
@name@_INLINE int @name@_pairs_of_classes(int n, uint64_t blocked, const uint32_t *first, int len)
{
    const uint8_t *bytes = (const uint8_t *)first;
#endif
    uint8_t *rows = (uint8_t *)&blocked, old[8], ring[12] = {0}, bit, at, i, j;
    int unordered = 0;
    for (bit = 1; bit != 0; bit = bit == 0x40 ? 2 : (uint8_t)(bit << 2)) {
        for (at = 0; at < len; at++) {
            for (i = 0; i < 8 && (@name@_BYTE(bytes + 16u * at + i) & rows[i]) == 0; i++) {}
            if (i == 8)
                ring[at] |= bit;
        }
        /* A quarter turn, or halfway a transposition. */
        for (i = 0; i < 8; i++)
            old[i] = rows[i];
        for (i = 0; i < n; i++) {
            uint8_t cells = 0;
            for (j = 8; j-- > 0; old[j] = (uint8_t)(old[j] >> 1))
                cells = (uint8_t)(cells << 1 | (old[j] & 1));
            rows[bit == 0x40 ? i : n - 1 - i] = cells;
        }
    }
    for (at = 0; at < len; at++, bytes += 16) {
        /* Within the class, only these ends count, so that a pair counts once. */
        uint8_t own = ring[at], images = own, ends = 0xff;
        for (i = 0; i < 8; i++, images = (uint8_t)(images >> 2 | images << 6)) {
            uint8_t steps = @name@_BYTE(bytes + 8 + i) & 0x7f, other = at, both;
            if (i == 4) { /* The crossed factor begins. */
                for (j = 0, both = own; j < 8; j++, both = (uint8_t)(both >> 1))
                    images = (uint8_t)(images << 1 | (both & 1));
                ends = @name@_BYTE(bytes + 13) & 0x80 ? 0x05 : 0x01;
                if (@name@_BYTE(bytes + 14) & 0x80)
                    ends |= 0x50;
            }
            for (both = own & ends; steps != 0; steps = (uint8_t)(steps >> 1), both = ring[other]) {
                for (both = steps & 1 ? both & images : 0; both != 0; both &= (uint8_t)(both - 1))
                    unordered++;
                if (++other == len)
                    other = 0;
            }
            if (i < 4)
                ends = (uint8_t)(ends >> 2);
        }
    }
    return unordered;
}
#undef @name@_BYTE

#endif

/* The same as @name@_count_pairs below, in a third of the bytes. */
@name@_INLINE int32_t @name@_count_pairs_compact(int n, uint64_t blocked)
{
    static const uint8_t starts[] @name@_FLASH = {
        @class_starts@
    };
    /* The top and the bottom half of the mask, then the straight and the crossed factor. */
    static const uint32_t classes[] @name@_FLASH = {
        @classes@
    };
    uint8_t start, end;
    if (n < @first@ || n > @last@)
        return -1;
    @name@_READ(start, starts, n - @first@);
    @name@_READ(end, starts, n - @first@ + 1);
    return 2 * @name@_pairs_of_classes(n, blocked, @name@_AT(classes, 4 * start), end - start);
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
 * Placements on blocked cells are lost. Pairs are counted among the survivors, or taken from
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
    static const uint64_t on_cell[] = {
        @on_cell@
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
        const uint64_t *of_cell = on_cell + 3 * @name@_LOWEST(blocked);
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
@if module@
#undef @name@_LOWEST

#endif

@postlude@

#endif
@end@
