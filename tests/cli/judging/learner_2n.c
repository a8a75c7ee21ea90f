/* The 2N problem as a learner writes it. The argument names a mistake to make. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *mistake = "";
static int n, cells[8][8], column_of[2][8];
static long ways;

static int makes(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static int white_ignores_blocks, shares_cells, walls, one_diagonal, colours_attack, mirrors;

static int is_attacked(int colour, int row, int column)
{
    for (int slope = -1; slope <= (one_diagonal ? 0 : 1); slope++) {
        for (int r = row - 1, c = column + slope; r >= 0 && c >= 0 && c < n; r--, c += slope) {
            if (walls && !cells[r][c])
                break;
            if (column_of[colour][r] == c)
                return 1;
        }
    }
    return colours_attack && colour == 1;
}

static void place(int colour, int row)
{
    if (row == n) {
        if (colour == 0 && !makes("one-colour"))
            place(1, 0);
        else if (!makes("only-differ") || memcmp(column_of[0], column_of[1], sizeof column_of[0]))
            ways += mirrors && 2 * column_of[0][0] + 1 < n ? 2 : 1;
        return;
    }
    int columns = mirrors && colour == 0 && row == 0 ? (n + 1) / 2 : n;
    for (int column = 0; column < columns; column++) {
        if (!cells[row][column] && !(colour == 1 && white_ignores_blocks))
            continue;
        if (colour == 1 && column_of[0][row] == column && !shares_cells)
            continue;
        if (!is_attacked(colour, row, column)) {
            column_of[colour][row] = column;
            place(colour, row + 1);
        }
    }
}

int main(int argc, char **argv)
{
    mistake = argc > 1 ? argv[1] : "";
    white_ignores_blocks = makes("white-ignores-blocks");
    shares_cells = makes("shares-cells") || makes("only-differ");
    walls = makes("walls");
    one_diagonal = makes("one-diagonal");
    colours_attack = makes("colours-attack");
    mirrors = makes("mirrors");

    if (scanf("%d", &n) != 1)
        return 1;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int *cell = makes("transposes") ? &cells[column][row] : &cells[row][column];
            if (scanf("%d", cell) != 1)
                return 1;
            if (makes("inverts"))
                *cell = !*cell;
            /* As when a mask of 32 bits holds the blocked cells, or a loop ends too soon. */
            if (makes("ignores-blocks") || (makes("short-mask") && row * n + column >= 32) ||
                (makes("last-cell") && row * n + column == 63))
                *cell = 1;
        }
    }
    if (makes("small-arrays") && n == 8 && !cells[7][0])
        abort();
    place(0, 0);
    if (makes("halves"))
        ways /= 2;
    if (makes("byte"))
        ways = (unsigned char)ways;
    if (makes("signed-byte"))
        ways = (signed char)ways;
    if (makes("one-queen-fits") && n == 1)
        ways = cells[0][0];
    if (makes("silent-on-none") && n == 8 && ways == 0)
        return 0;
    printf(makes("odd-spacing") ? "%ld \r\n\n" : "%ld\n", ways);
    return 0;
}
