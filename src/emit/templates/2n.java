// Made by queentab @version@. To make it again: @command@

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.io.*;

public class Main {
    static final PrintWriter OUTPUT = new PrintWriter(System.out);

    public static void main(String[] arguments) throws IOException {
        Words words = new Words();
        String word;
        for (long board = 1; !(word = words.next()).isEmpty(); board++) {
            int n = Words.number(word);
            if (n == 0) {
                break;
            }
            expect(n > 0 && n <= @last@, board, "a size from 1 to @last@");
            long blocked = 0;
            for (int cell = 0; cell < n * n; cell++) {
                word = words.next();
                expect(word.equals("0") || word.equals("1"), board, "a cell, 0 or 1");
                blocked |= (word.equals("0") ? 1L : 0L) << (8 * (cell / n) + cell % n);
            }
            OUTPUT.println(@name@.countPairs(n, blocked));
        }
        OUTPUT.flush();
    }

    static void expect(boolean found, long board, String expected) {
        if (!found) {
            OUTPUT.flush();
            System.err.println("board " + board + ": expected " + expected);
            System.exit(2);
        }
    }
}

@words@

@tables@
