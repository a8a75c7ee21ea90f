// Made by queentab @version@. To make it again: @command@

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.io.*;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

public class Main {
    static final PrintWriter OUTPUT = new PrintWriter(System.out);

    public static void main(String[] arguments) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(input.lines().collect(Collectors.joining(" ")));
        for (long board = 1; words.hasMoreTokens(); board++) {
            String size = words.nextToken();
            int n = size.length() == 1 ? size.charAt(0) - '0' : -1;
            if (n == 0) {
                break;
            }
            expect(n > 0 && n <= @last@, board, "a size from 1 to @last@");
            long blocked = 0;
            for (int cell = 0; cell < n * n; cell++) {
                String word = words.hasMoreTokens() ? words.nextToken() : "";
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

@tables@
