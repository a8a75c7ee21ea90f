// Made by queentab @version@. To make it again: @command@

/** N-queens answers from tables. In a mask, cell (row, column) is bit 8 * row + column. */
final class @name@ {
    private static final int[] COUNTS = {
        @counts@
    };
    private static final int[] STARTS = {
        @starts@
    };
    private static final long[] MASKS = {
        @masks@
    };

    private @name@() {}

    /** The number of ways to put n queens on the open n x n board, for n from 0 to @max@. */
    static long count(int n) {
        checkSize(n, 0, @max@);
        return COUNTS[n];
    }

    /** Every placement, in lexicographic order, for n from @first@ to @last@. */
    static long[] masks(int n) {
        checkSize(n, @first@, @last@);
        int start = STARTS[n - @first@];
        long[] masks = new long[STARTS[n - @first@ + 1] - start];
        for (int i = 0; i < masks.length; i++) {
            masks[i] = MASKS[start + i];
        }
        return masks;
    }

    /** The number of placements that avoid the blocked cells, for n from @first@ to @last@. */
    static int countSolutions(int n, long blocked) {
        int count = 0;
        for (long mask : masks(n)) {
            count += (mask & blocked) == 0 ? 1 : 0;
        }
        return count;
    }

    /** The number of (black, white) pairs of those placements that share no cell. */
    static int countPairs(int n, long blocked) {
        long[] masks = masks(n);
        int alive = 0;
        int unordered = 0;
        for (long mask : masks) {
            if ((mask & blocked) == 0) {
                for (int earlier = 0; earlier < alive; earlier++) {
                    unordered += (mask & masks[earlier]) == 0 ? 1 : 0;
                }
                masks[alive++] = mask;
            }
        }
        return 2 * unordered;
    }

    private static void checkSize(int n, int first, int last) {
        if (n < first || n > last) {
            throw new IllegalArgumentException("size " + n + " is not in " + first + ".." + last);
        }
    }
}
