/* Places the queens row by row. Each size is counted once, since the input repeats them. */

#include <stdio.h>

enum { LARGEST = 10 };

static int column_of[LARGEST];

static int is_attacked(int row, int column)
{
    int above;
    for (above = 0; above < row; above++) {
        int across = column - column_of[above];
        if (across == 0 || across == row - above || across == above - row)
            return 1;
    }
    return 0;
}

static int count(int n, int row)
{
    int ways = 0, column;
    if (row == n)
        return 1;
    for (column = 0; column < n; column++) {
        if (!is_attacked(row, column)) {
            column_of[row] = column;
            ways += count(n, row + 1);
        }
    }
    return ways;
}

int main(void)
{
    int ways[LARGEST + 1], n;
    for (n = 1; n <= LARGEST; n++)
        ways[n] = count(n, 0);
    while (scanf("%d", &n) == 1 && n != 0)
        printf("%d\n", ways[n]);
    return 0;
}
