@if module@
// Made by queentab @version@. To make it again: @command@

@end@
@if package@
package @package@;

@end@
@if module@
import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

@end@
/** N-queens answers from tables. In a mask, cell (row, column) is bit 8 * row + column. */
@public@final class @name@ {
@if module@
    private static final int[] COUNTS = {
        @counts@
    };
    private static final long[] MASKS = {
        @masks@
    };
@end@
    private static final int[] STARTS = {
        @starts@
    };
    private static final int[] OPEN = {
        @pairs@
    };
    /** For each cell, the placements that use it: a word for the sizes below 8, two for size 8. */
    private static final long[] ON_CELL = {
        @on_cell@
    };
    private static final long[] PARTNERS = {
        @partners@
    };
    private static final byte[] DEGREES = {
        @degrees@
    };

@if module@
    private @name@() {}

    /** The number of ways to put n queens on the open n x n board, for n from 0 to @max@. */
    @public@static long count(int n) {
        checkSize(n, 0, @max@);
        return COUNTS[n];
    }

    /** Every placement, in lexicographic order, for n from @first@ to @last@. */
    @public@static long[] masks(int n) {
        checkSize(n, @first@, @last@);
        int start = STARTS[n - @first@];
        long[] masks = new long[STARTS[n - @first@ + 1] - start];
        for (int i = 0; i < masks.length; i++) {
            masks[i] = MASKS[start + i];
        }
        return masks;
    }

    /** The number of placements that avoid the blocked cells, for n from @first@ to @last@. */
    @public@static int countSolutions(int n, long blocked) {
        checkSize(n, @first@, @last@);
        int count = 0;
        for (int at = STARTS[n - @first@]; at < STARTS[n - @first@ + 1]; at++) {
            count += (MASKS[at] & blocked) == 0 ? 1 : 0;
        }
        return count;
    }

@end@
    /**
     * The number of (black, white) pairs of placements that avoid the blocked cells and each other.
     *
     * <p>Placements on blocked cells are lost. Pairs are counted among the survivors, or taken
     * from the open board's if the lost are fewer. Placements form three groups of 32, and each
     * has a row of its partners: the later ones in its own group, and all in the next.
     */
    @public@static int countPairs(int n, long blocked) {
        checkSize(n, @first@, @last@);
        int start = STARTS[n - @first@], len = STARTS[n - @first@ + 1] - start;
        long smaller = 0, low = 0, high = 0, lastWord = (1L << len % 64) - 1;
        for (; blocked != 0; blocked &= blocked - 1) {
            int at = 3 * numberOfTrailingZeros(blocked);
            smaller |= ON_CELL[at];
            low |= ON_CELL[at + 1];
            high |= ON_CELL[at + 2];
        }
        if (n < 8) {
            low = smaller >>> start & lastWord;
            high = 0;
        }
        boolean fewAreLost = 2 * (bitCount(low) + bitCount(high)) < len;
        if (!fewAreLost) {
            low ^= n < 8 ? lastWord : -1;
            high ^= n < 8 ? 0 : lastWord;
        }
        int among = 0, degree = 0;
        for (int group = start; group < start + len; group += 32) {
            long own = low & 0xffffffffL;
            for (long rest = own; rest != 0; rest &= rest - 1) {
                int at = group + numberOfTrailingZeros(rest);
                among += bitCount(PARTNERS[at] & low);
                degree += DEGREES[at];
            }
            low = low >>> 32 | high << 32;
            high = own;
        }
        return fewAreLost ? OPEN[n - @first@] + 2 * (among - degree) : 2 * among;
    }

    private static void checkSize(int n, int first, int last) {
        if (n < first || n > last) {
            throw new IllegalArgumentException("size " + n + " is not in " + first + ".." + last);
        }
    }
}
