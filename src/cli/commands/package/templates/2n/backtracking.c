/* Places the black queens row by row, and for each way to do so the white ones. */

#include <stdio.h>

enum { BLACK, WHITE };

static int n, is_free[8][8], column_of[2][8];

static int is_attacked(int colour, int row, int column)
{
    int above;
    for (above = 0; above < row; above++) {
        int across = column - column_of[colour][above];
        if (across == 0 || across == row - above || across == above - row)
            return 1;
    }
    return 0;
}

static int count(int colour, int row)
{
    int ways = 0, column;
    if (row == n)
        return colour == BLACK ? count(WHITE, 0) : 1;
    for (column = 0; column < n; column++) {
        if (is_free[row][column] && !is_attacked(colour, row, column)) {
            column_of[colour][row] = column;
            is_free[row][column] = 0;
            ways += count(colour, row + 1);
            is_free[row][column] = 1;
        }
    }
    return ways;
}

int main(void)
{
    int row, column;
    if (scanf("%d", &n) != 1)
        return 1;
    for (row = 0; row < n; row++)
        for (column = 0; column < n; column++)
            if (scanf("%d", &is_free[row][column]) != 1)
                return 1;
    printf("%d\n", count(BLACK, 0));
    return 0;
}
