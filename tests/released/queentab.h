/* Made by queentab 0.1.0. To make it again: queentab emit c --counts 10 --sizes 1-8 --name queentab */

#ifndef queentab_TABLES_H
#define queentab_TABLES_H

#include <stdint.h>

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
static inline int32_t queentab_count(int n)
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
static inline uint64_t queentab_mask(int n, int i)
{
    static const uint8_t starts[9] queentab_FLASH = {
        0, 1, 1, 1, 3, 13, 17, 57, 149,
    };
    static const uint64_t masks[149] queentab_FLASH = {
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
static inline int32_t queentab_count_solutions(int n, uint64_t blocked)
{
    int32_t count = 0;
    uint64_t mask;
    if (n < 1 || n > 8)
        return -1;
    for (int i = 0; (mask = queentab_mask(n, i)) != 0; i++)
        count += (mask & blocked) == 0;
    return count;
}

/* The number of (black, white) pairs of placements that avoid the blocked cells and each
 * other; -1 unless 1 <= n <= 8. */
static inline int32_t queentab_count_pairs(int n, uint64_t blocked)
{
    uint8_t survivors[92];
    int alive = 0;
    int32_t unordered = 0;
    uint64_t mask;
    if (n < 1 || n > 8)
        return -1;
    for (int i = 0; i < 92 && (mask = queentab_mask(n, i)) != 0; i++) {
        if ((mask & blocked) != 0)
            continue;
        for (int earlier = 0; earlier < alive; earlier++)
            unordered += (mask & queentab_mask(n, survivors[earlier])) == 0;
        survivors[alive++] = (uint8_t)i;
    }
    return 2 * unordered;
}

#undef queentab_FLASH
#undef queentab_READ

#endif
