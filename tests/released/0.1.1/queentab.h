/* Made by queentab 0.1.1. To make it again: queentab emit c --counts 10 --sizes 1-8 --name queentab */

#ifndef queentab_TABLES_H
#define queentab_TABLES_H

#include <stdint.h>

#if defined(__cplusplus) || defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define queentab_INLINE static inline
#elif defined(__GNUC__)
#define queentab_INLINE static __inline__
#else
#define queentab_INLINE static
#endif

/* An AVR copies constants into RAM, unless they are marked for flash and read from there. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#define queentab_FLASH PROGMEM
#define queentab_READ(to, from) memcpy_P(&(to), &(from), sizeof(to))
#else
#define queentab_FLASH
#define queentab_READ(to, from) ((to) = (from))
#endif

/* The number of ways to put n queens on the open n x n board; -1 unless 0 <= n <= 10. */
queentab_INLINE int32_t queentab_count(int n)
{
    static const uint16_t counts[11] queentab_FLASH = {
        1, 1, 0, 0, 2, 10, 4, 40, 92,
        352, 724,
    };
    uint16_t count;
    if (n < 0 || n > 10)
        return -1;
    queentab_READ(count, counts[n]);
    return (int32_t)count;
}

/* Placement number i of size n, in lexicographic order; 0 if there is none, or unless
 * 1 <= n <= 8. Cell (row, column) is bit 8 * row + column. */
queentab_INLINE uint64_t queentab_mask(int n, int i)
{
    static const uint8_t starts[] queentab_FLASH = {
        0, 1, 1, 1, 3, 13, 17, 57, 149,
    };
    static const uint64_t masks[] queentab_FLASH = {
        0x0000000000000001,
        0x0000000004010802, 0x0000000002080104,
        0x0000000802100401, 0x0000000410020801, 0x0000001004010802, 0x0000000801041002,
        0x0000001002080104, 0x0000000108021004, 0x0000000210040108, 0x0000000104100208,
        0x0000000401080210, 0x0000000208010410,
        0x0000100401200802, 0x0000080110022004, 0x0000042002100108, 0x0000020820010410,
        0x0020080240100401, 0x0010022004400801, 0x0008400420021001, 0x0004104002082001,
        0x0020041040010802, 0x0040100401200802, 0x0020044008011002, 0x0020084001041002,
        0x0020040108401002, 0x0010010840042002, 0x0008200104104002, 0x0008401002200104,
        0x0010400208200104, 0x0001200802401004, 0x0040080110022004, 0x0010012008024004,
        0x0020021001084004, 0x0010400220040108, 0x0040042002100108, 0x0020010410400208,
        0x0002401004012008, 0x0001100220044008, 0x0004012002104008, 0x0002200440080110,
        0x0004400208200110, 0x0001084004200210, 0x0040020820010410, 0x0004012008024010,
        0x0008010420024010, 0x0008024010040120, 0x0004400801100220, 0x0002104008010420,
        0x0002080140100420, 0x0002100108400420, 0x0001041040020820, 0x0002100401400820,
        0x0010040120080240, 0x0008011002200440, 0x0004200210010840, 0x0002082001041040,
        0x0802400420801001, 0x1002084004802001, 0x0410028020084001, 0x0420080280104001,
        0x1040010480200802, 0x0820800401401002, 0x0420800108401002, 0x1004800840012002,
        0x1040080104802002, 0x0801108020044002, 0x0420080180104002, 0x0840100401208002,
        0x2008028010400104, 0x2008400180021004, 0x0140082080021004, 0x2080020801401004,
        0x2002400108801004, 0x0840018010022004, 0x1080080140022004, 0x0880011040022004,
        0x0240108001082004, 0x0140108002082004, 0x0210400801802004, 0x0802401001802004,
        0x1040010802802004, 0x2008011080024004, 0x1001082080024004, 0x1002200140088004,
        0x2004400280100108, 0x0240042080100108, 0x4004012080100208, 0x1001802004400208,
        0x0110802004400208, 0x0420800110400208, 0x2004014010800208, 0x4010040120800208,
        0x4004800210012008, 0x1004014002802008, 0x0210400104802008, 0x0420021080014008,
        0x2001100280044008, 0x8004012002104008, 0x0280200104104008, 0x1040022004018008,
        0x0420024010018008, 0x2002400104108008, 0x0440028020080110, 0x2004400208800110,
        0x0802400420800110, 0x4001048020080210, 0x0120800440080210, 0x0480084001200210,
        0x2004400801800210, 0x4008028020010410, 0x0820800240010410, 0x0220014008800410,
        0x0208208004014010, 0x0420800208014010, 0x2004018008024010, 0x8008010420024010,
        0x0880010420024010, 0x0220800401084010, 0x4002200401088010, 0x0420024001088010,
        0x0840048002100120, 0x0880100401400220, 0x0410800801400220, 0x0802801040010420,
        0x1040020880010420, 0x4008021080010420, 0x8002080140100420, 0x4002080180100420,
        0x1001800802400420, 0x0801108002400420, 0x1002800108400420, 0x0440028010010820,
        0x0401401080020820, 0x8002100401400820, 0x0410028001400820, 0x0410400108028020,
        0x1002082080040140, 0x2004108001080240, 0x1080080104200240, 0x0802108020010440,
        0x0820011002800440, 0x2004018010020840, 0x1004012080020840, 0x0802802001041040,
        0x2004104001080280, 0x2008400104100280, 0x0840100220010480, 0x1040022004010880,
    };
    uint8_t start, end;
    uint64_t mask;
    if (n < 1 || n > 8)
        return 0;
    queentab_READ(start, starts[n - 1]);
    queentab_READ(end, starts[n - 1 + 1]);
    if (i < 0 || i >= end - start)
        return 0;
    queentab_READ(mask, masks[start + i]);
    return mask;
}

/* The number of placements that avoid the blocked cells; -1 unless 1 <= n <= 8. */
queentab_INLINE int32_t queentab_count_solutions(int n, uint64_t blocked)
{
    int32_t count = 0;
    uint64_t mask;
    int i;
    if (n < 1 || n > 8)
        return -1;
    for (i = 0; (mask = queentab_mask(n, i)) != 0; i++)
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
queentab_INLINE uint32_t queentab_transposed_quadrants(uint32_t half)
{
    uint32_t differ = (half ^ half >> 7) & 0x00aa00aa;
    half ^= differ ^ differ << 7;
    differ = (half ^ half >> 14) & 0x0000cccc;
    return half ^ differ ^ differ << 14;
}

/* The sum of word rotated left by t bytes, for each byte t of turns that is odd. */
queentab_INLINE uint32_t queentab_sum_of_turns(uint32_t word, uint32_t turns)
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

queentab_INLINE int queentab_pairs_of_classes(int n, uint64_t blocked, const uint32_t *first, int len)
{
    const uint32_t each_byte = 0x01010101, low_nibbles = 0x0f0f0f0f;
    uint32_t top = (uint32_t)blocked, bottom = (uint32_t)(blocked >> 32);
    uint32_t ring[24], low_bit, high_bit, unordered = 0;
    int at, i;
    for (low_bit = 1, high_bit = 0x10000000; low_bit != 0; low_bit <<= 8, high_bit >>= 8) {
        uint32_t left = queentab_transposed_quadrants(top);
        uint32_t right = queentab_transposed_quadrants(bottom);
        uint32_t differ = (left >> 4 ^ right) & low_nibbles;
        left ^= differ << 4;
        right ^= differ;
        for (at = 0; at < len; at++) {
            uint32_t upper = first[4 * at], lower = first[4 * at + 1];
            uint32_t word = low_bit == 1 ? 0 : ring[at];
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
        uint32_t own = ring[at], straight = first[4 * at + 2], crossed = first[4 * at + 3];
        uint32_t low = own & each_byte, in_order, reversed;
        ring[at + len] = own;
        /* Within the class, each product leaves out one end of a pair, so that it counts once. */
        in_order = own * (straight & each_byte);
        reversed = queentab_sum_of_turns(low & crossed >> 7, crossed);
        for (i = at + 1; i <= at + len / 2; i++) {
            in_order += queentab_sum_of_turns(ring[i], straight >>= 1);
            reversed += queentab_sum_of_turns(ring[i], crossed >>= 1);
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
queentab_INLINE int queentab_pairs_of_classes(int n, uint64_t blocked, const uint32_t *first, int len)
{
    const uint8_t *bytes = (const uint8_t *)first;
    uint8_t *rows = (uint8_t *)&blocked, old[8], ring[12] = {0}, bit, at, i, j;
    int unordered = 0;
    for (bit = 1; bit != 0; bit = bit == 0x40 ? 2 : (uint8_t)(bit << 2)) {
        for (at = 0; at < len; at++) {
            for (i = 0; i < 8 && (pgm_read_byte(bytes + 16 * at + i) & rows[i]) == 0; i++) {}
            if (i == 8)
                ring[at] |= bit;
        }
        /* A quarter turn, or halfway a transposition. */
        for (i = 0; i < 8; i++)
            old[i] = rows[i];
        for (i = 0; i < n; i++) {
            uint8_t cells = 0;
            for (j = 8; j-- > 0; old[j] >>= 1)
                cells = (uint8_t)(cells << 1 | (old[j] & 1));
            rows[bit == 0x40 ? i : n - 1 - i] = cells;
        }
    }
    for (at = 0; at < len; at++, bytes += 16) {
        /* Within the class, only these ends count, so that a pair counts once. */
        uint8_t own = ring[at], images = own, ends = 0xff;
        for (i = 0; i < 8; i++, images = (uint8_t)(images >> 2 | images << 6)) {
            uint8_t steps = pgm_read_byte(bytes + 8 + i) & 0x7f, other = at, both;
            if (i == 4) { /* The crossed factor begins. */
                for (j = 0, both = own; j < 8; j++, both >>= 1)
                    images = (uint8_t)(images << 1 | (both & 1));
                ends = pgm_read_byte(bytes + 13) & 0x80 ? 0x05 : 0x01;
                ends |= pgm_read_byte(bytes + 14) & 0x80 ? 0x50 : 0;
            }
            for (both = own & ends; steps != 0; steps >>= 1, both = ring[other]) {
                for (both &= steps & 1 ? images : 0; both != 0; both &= (uint8_t)(both - 1))
                    unordered++;
                if (++other == len)
                    other = 0;
            }
            if (i < 4)
                ends >>= 2;
        }
    }
    return unordered;
}

#endif

/* The same as queentab_count_pairs below, in a third of the bytes. */
queentab_INLINE int32_t queentab_count_pairs_compact(int n, uint64_t blocked)
{
    static const uint8_t starts[] queentab_FLASH = {
        0, 0, 0, 0, 1, 3, 4, 10, 22,
    };
    /* The top and the bottom half of the mask, then the straight and the crossed factor. */
    static const uint32_t classes[] queentab_FLASH = {
        0x04010802, 0x00000000, 0x00000000, 0x00000081,
        0x02100401, 0x00000008, 0x01010100, 0x80808082,
        0x01041002, 0x00000008, 0x00000000, 0x00000080,
        0x01200802, 0x00001004, 0x01000000, 0x00008181,
        0x40100401, 0x00200802, 0x06010a00, 0x80808484,
        0x04400801, 0x00100220, 0x02030004, 0x8280888a,
        0x40010802, 0x00200410, 0x01000700, 0x80818a8e,
        0x08011002, 0x00200440, 0x00000000, 0x00008480,
        0x08401002, 0x00200401, 0x00000400, 0x00008282,
        0x40042002, 0x00100108, 0x00010000, 0x84828482,
        0x20801001, 0x08024004, 0x19725520, 0x858c99a0,
        0x04802001, 0x10020840, 0x502d564c, 0xe1b089b6,
        0x80200802, 0x10400104, 0x1e0b2200, 0x87a8d18c,
        0x01401002, 0x08208004, 0x2c2b5c00, 0x9191939b,
        0x08401002, 0x04208001, 0x504d6c00, 0x99919598,
        0x40012002, 0x10048008, 0x032c0530, 0x858e918b,
        0x04802002, 0x10400801, 0x00132200, 0xb1958d98,
        0x20044002, 0x08011080, 0x0a130c0c, 0xa9b0b190,
        0x80104002, 0x04200801, 0x1d081718, 0x91a4b181,
        0x80021004, 0x20084001, 0x01000010, 0x00009bb3,
        0x08801004, 0x20024001, 0x202c2010, 0x9f90ad9e,
        0x10022004, 0x08400180, 0x16292820, 0x878e81b2,
    };
    uint8_t start, end;
    if (n < 1 || n > 8)
        return -1;
    queentab_READ(start, starts[n - 1]);
    queentab_READ(end, starts[n - 1 + 1]);
    return 2 * queentab_pairs_of_classes(n, blocked, classes + 4 * start, end - start);
}

/* A build for size, or for a chip with no operating system, has only the compact method. */
#if defined(__OPTIMIZE_SIZE__) \
    || !(defined(__unix__) || defined(__APPLE__) || defined(_WIN32) || defined(__wasm__))

queentab_INLINE int32_t queentab_count_pairs(int n, uint64_t blocked)
{
    return queentab_count_pairs_compact(n, blocked);
}

#else

queentab_INLINE int queentab_ones(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

#ifdef __GNUC__
#define queentab_LOWEST(bits) __builtin_ctzll(bits)
#else
#define queentab_LOWEST(bits) queentab_ones(~(bits) & ((bits) - 1))
#endif

/* The number of (black, white) pairs of placements that avoid the blocked cells and each
 * other; -1 unless 1 <= n <= 8.
 *
 * The users of the blocked cells are lost. Pairs are counted among the survivors, or taken from
 * the open board's if the lost are fewer. Placements form three groups of 32, and each has a row
 * of its partners: the later ones in its own group, and all in the next. */
queentab_INLINE int32_t queentab_count_pairs(int n, uint64_t blocked)
{
    static const uint8_t starts[] = {
        0, 1, 1, 1, 3, 13, 17, 57, 149,
    };
    static const int16_t open[] = {
        0, 0, 0, 2, 40, 12, 496, 3252,
    };
    /* For each cell, a word for the sizes below 8, and two for size 8. */
    static const uint64_t users[] = {
        0x1e0019, 0xf, 0x0, 0xfe02062, 0xff0, 0x0,
        0x3f0004184, 0xffff000, 0x0, 0xfc00008600, 0x3ffff0000000, 0x0,
        0x3f0000011800, 0xffffc00000000000, 0x0, 0x1fc00000000000, 0x0, 0xffff,
        0x1e0000000000000, 0x0, 0xff0000, 0x0, 0x0, 0xf000000,
        0x430c30008284, 0x1c00030001000, 0x10001, 0x20841000000c00, 0x1e000fc0000000, 0x3060006,
        0x47080000031008, 0xe0000000000000, 0x41807f8, 0x98000000642032, 0x10, 0x8607800,
        0x100000043880140, 0x1e061, 0x800000, 0x2084104000, 0x7001fe0182, 0x0,
        0x30c308000000, 0x3f0007800600060c, 0x0, 0x0, 0xc000380008000800, 0x8000,
        0x81082000a11022, 0x360189000000080, 0xc080838, 0x8300180084110, 0x1c000000060e6000, 0x609000,
        0x100404405000240, 0x10000000200, 0x810000, 0x20010200100884, 0xe006400008300004, 0x1020000,
        0x2808808028408, 0x260070000408, 0x20000c1, 0x40060030402000, 0x8000000000810, 0x40000,
        0x14001042040000, 0x380009060, 0x6706, 0x0, 0x91806c01c10103, 0x100000,
        0x110800201402840, 0xe018000000d08820, 0x1826006, 0x4000885010808c, 0x22001200000, 0x100301,
        0x42008040422, 0x1002c4180000102, 0xa040000, 0x5120122801100, 0x680800000010040, 0x8400,
        0x80401080004210, 0x101600021000, 0x200800, 0x20284400090000, 0x1823400800000205, 0x4080000,
        0xa010004220000, 0x440000080c0080, 0x48, 0x0, 0x18076006418, 0x4110b0,
        0x2600008a004500, 0x244a08052540, 0x20484c0, 0x80024420021200, 0x240811010000008, 0x4000000,
        0x10211000482810, 0x7805000000000831, 0x2002, 0x880044010048, 0x10000001408080, 0x114,
        0x480022102000a0, 0x8002880000, 0x101028, 0x100108900048000, 0xa01e4004000, 0x8c10000,
        0x1440001900000, 0x8088102400000002, 0x1000000, 0x0, 0x522400000321204, 0x2a4a01,
        0x40309104000000, 0x1c800224430a0010, 0x700000, 0x480200050000, 0x8020588000009004, 0x8004830,
        0x28000802a08000, 0x2000820000000, 0x1, 0x102040081024000, 0x800000404450a, 0x500c0,
        0x15004000502000, 0x10000300a00, 0x50a2202, 0x80010048000000, 0x4100040008000000, 0x0,
        0x822430080000, 0x11a04010c12001, 0x2009000, 0x0, 0x22440013800000e0, 0x80050c,
        0x8044040000000, 0x2010084000200, 0x1300, 0x117012000000000, 0x4001200008810003, 0x8924c8,
        0x80928000100000, 0x410823450000080, 0x1620000, 0x40600018080000, 0x920000002003000, 0x2000020,
        0x20000524040000, 0x4900400004, 0xc004, 0x1203a20000, 0xa2c4108200000468, 0x100000,
        0x80880400000, 0x480021324910, 0xc000811, 0x0, 0x10080400000c8000, 0x40002,
        0x0, 0x4000100204000, 0x0, 0x0, 0x2180044020500000, 0x0,
        0x0, 0x820850820000044c, 0xd804, 0x0, 0x10410000008a0a21, 0x498020b,
        0x0, 0x8208d040192, 0x8450510, 0x0, 0x410a1041201b000, 0x3220000,
        0x0, 0x4022001840000000, 0xa0, 0x0, 0x800020000000000, 0x2040,
    };
    static const uint64_t partners[] = {
        0x0, 0x2, 0x0, 0x164, 0x298,
        0x160, 0x290, 0x280, 0x140, 0x100,
        0x200, 0x0, 0x0, 0xe, 0xc,
        0x8, 0x0, 0x183810a820, 0x21d1a048c0, 0x4382450210,
        0x85140a9510, 0x827b62f000, 0x112852a000, 0x2950e24800, 0x761dd49800,
        0x6076f20800, 0x4a83050800, 0x8c850a1000, 0xdb8c280000, 0x8d14480000,
        0x11b9120000, 0x28c1e20000, 0x4966900000, 0x4383060000, 0x2f8a000000,
        0x4a92000000, 0x8585000000, 0x1038000000, 0x2140800000, 0x1ea6800000,
        0x2040000000, 0x9d00000000, 0x4a00000000, 0x8c00000000, 0x1920000000,
        0xc3c0000000, 0x1000000000, 0x2000000000, 0x1000000000, 0x40,
        0x40, 0x80, 0x30, 0x0, 0x0,
        0x0, 0x0, 0x87081f93e6341480, 0x3e6643827200ba60, 0xd0a034f18d69b0,
        0x4033086d89fb9880, 0x8372b45b00c19000, 0x522ef6c7f240000, 0x59330b2477fa0000, 0xd88b650822017000,
        0xfe66138052009000, 0xc09cb8777945e000, 0x4033883581fa9000, 0x7a286ffd6053000, 0x72cc066840000000,
        0xe2ce5a3180000000, 0xe3f3b47e00000000, 0xbc7027860000000, 0xb96e5a91e0000000, 0xe21ca58990000000,
        0xe3b3d38570000000, 0xe332f90bb0000000, 0x1a41b28fd0000000, 0x1ad9b48ed0000000, 0x1e665b82c0000000,
        0xf265f03e0000000, 0xe36e358310000000, 0xc04f585b80000000, 0xc0f5f05e00000000, 0x1eb8839570000000,
        0xf9ae000000000000, 0xde7c000000000000, 0xa341400000000000, 0xdca1c00000000000, 0x43818f1dca1c000,
        0xc4900315d218000, 0xc89f7f963604000, 0x8e13b18a7400000, 0x215f24398894000, 0x688f8ee63664000,
        0x5eb2b3bde6e4000, 0x3a6274340138000, 0x814cc4dc0ad4000, 0x40cdc3ec06f4000, 0x5fb7b3c8077c000,
        0x13232c63c9f8000, 0x2c727c31c138000, 0x4504b363aee4000, 0x2d425ca00000000, 0x88c6bfe00000000,
        0x966493400000000, 0x8d1a45800000000, 0xc69dab100000000, 0xc78073900000000, 0xc090ee900000000,
        0x1c5b00600000000, 0x367f00000000000, 0xa87780700000000, 0x1d1b5c600000000, 0x36722c300000000,
        0xc8521fe00000000, 0x9874f9d00000000, 0xb034df400000000, 0xe6d9af100000000, 0xe741b1100000000,
        0x66d07c900000000, 0x8e45a0c201440000, 0x3f01658e08610000, 0x3e2f63130c790000, 0x7570f51c03660000,
        0x89026103a20000, 0x89770b6301a60000, 0x83729a3409620000, 0x817a9aa409220000, 0x729b6c0d03220000,
        0x7a45659a0a450000, 0x727a4a0c01220000, 0xdecd202303950000, 0x93099a2058e0000, 0x770e658c02140000,
        0x7f0d618306150000, 0xe13092b20d9b0000, 0x7a886407000000, 0x250c455b08000000, 0x32f2122504000000,
        0xf744e55802000000, 0xbc14f0840b000000, 0xa8c00d6b04000000, 0xf19a6506000000, 0x1324151c02000000,
        0x250e455900000000, 0x53a4ab400000000, 0xce45b44200000000, 0x12c9266900000000,
    };
    static const uint8_t degrees[] = {
        0, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 10, 12, 10, 12, 17, 10,
        12, 17, 14, 10, 10, 17, 12, 12, 12, 14, 10, 17, 10, 10, 10, 10, 17, 10, 14, 12, 12, 12, 17,
        10, 10, 14, 17, 12, 10, 17, 12, 10, 12, 10, 37, 37, 37, 37, 32, 39, 37, 32, 34, 39, 34, 39,
        32, 35, 37, 32, 38, 30, 39, 37, 34, 37, 37, 30, 38, 38, 34, 32, 39, 39, 34, 34, 37, 30, 38,
        32, 32, 35, 39, 30, 32, 37, 39, 34, 37, 34, 34, 37, 34, 39, 37, 32, 30, 39, 35, 32, 32, 38,
        30, 37, 34, 34, 39, 39, 32, 34, 38, 38, 30, 37, 37, 34, 37, 39, 30, 38, 32, 37, 35, 32, 39,
        34, 39, 34, 32, 37, 39, 32, 37, 37, 37, 37,
    };
    uint64_t smaller = 0, low = 0, high = 0, flip, rest;
    int start, len, group, among = 0, degree = 0;
    if (n < 1 || n > 8)
        return -1;
    start = starts[n - 1];
    len = starts[n - 1 + 1] - start;
    for (; blocked != 0; blocked &= blocked - 1) {
        const uint64_t *of_cell = users + 3 * queentab_LOWEST(blocked);
        smaller |= of_cell[0];
        low |= of_cell[1];
        high |= of_cell[2];
    }
    rest = ((uint64_t)1 << len % 64) - 1;
    if (n < 8) {
        low = smaller >> start & rest;
        high = 0;
    }
    flip = 0 - (uint64_t)(2 * (queentab_ones(low) + queentab_ones(high)) >= len);
    low ^= n < 8 ? flip & rest : flip;
    high ^= n < 8 ? 0 : flip & rest;
    for (group = start; group < start + len; group += 32) {
        uint64_t own = low & 0xffffffff;
        for (rest = own; rest != 0; rest &= rest - 1) {
            int at = group + queentab_LOWEST(rest);
            among += queentab_ones(partners[at] & low);
            degree += degrees[at];
        }
        low = low >> 32 | high << 32;
        high = own;
    }
    return flip ? 2 * among : open[n - 1] + 2 * (among - degree);
}

#endif

#undef queentab_INLINE
#undef queentab_FLASH
#undef queentab_READ
#undef queentab_LOWEST

#endif
