/* HDU 2553 as a learner writes it. The argument names a mistake to make. */

#include <stdio.h>
#include <string.h>

static const char *mistake = "";

static int makes(const char *name)
{
    return strcmp(mistake, name) == 0;
}

/* The ways to go on, where this row's queen may stand only on `allowed`. */
static long search(int all, int allowed, int columns, int left, int right)
{
    long ways = columns == all;
    for (int rest = allowed & ~(columns | left | right); rest; rest &= rest - 1) {
        int bit = rest & -rest;
        ways += search(all, all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return ways;
}

static long count(int n)
{
    int all = (1 << n) - 1;
    if (makes("mirrors-without-middle"))
        return 2 * search(all, (1 << n / 2) - 1, 0, 0, 0);
    if (makes("mirrors-with-middle"))
        return 2 * search(all, (1 << (n + 1) / 2) - 1, 0, 0, 0);
    if (makes("rooks"))
        return n == 0 ? 1 : n * count(n - 1);
    return search(all, all, 0, 0, 0);
}

int main(int argc, char **argv)
{
    long table[11] = {0}, total = 0, asked = 0;
    int n, before = 0, seen[11] = {0};
    mistake = argc > 1 ? argv[1] : "";
    for (n = 1; n <= (makes("short-table") ? 9 : 10); n++)
        table[n] = count(makes("off-by-one") ? n - 1 : n);

    while (scanf("%d", &n) == 1 && (n != 0 || makes("answers-zero") || makes("searches-zero"))) {
        long ways = makes("searches-again") || makes("searches-zero") ? count(n) : table[n];
        total += ways;
        if (makes("keeps-counting"))
            ways = total;
        if (makes("byte"))
            ways = (unsigned char)ways;
        if (makes("adds-to-table"))
            ways *= ++seen[n];
        if (makes("stale-board") && n < before)
            ways = 0;
        before = n;
        printf("%ld\n", ways);
        if (makes("answers-once") || (makes("small-array") && ++asked == 1000))
            break;
    }
    return 0;
}
