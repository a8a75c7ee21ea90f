// Made by queentab @version@. To make it again: @command@

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.io.*;

public class Main {
    static final PrintWriter OUTPUT = new PrintWriter(System.out);

    public static void main(String[] arguments) throws IOException {
        StreamTokenizer words = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        words.resetSyntax();
        words.whitespaceChars('\t', ' ');
        words.wordChars('!', 255);
        for (long board = 1; words.nextToken() != StreamTokenizer.TT_EOF; board++) {
            int n = digit(words.sval);
            if (n == 0) {
                break;
            }
            expect(n > 0 && n <= @last@, board, "a size from 1 to @last@");
            long blocked = 0;
            for (int cell = 0; cell < n * n; cell++) {
                words.nextToken();
                int free = digit(words.sval);
                expect(free == 0 || free == 1, board, "a cell, 0 or 1");
                blocked |= (1L - free) << (8 * (cell / n) + cell % n);
            }
            OUTPUT.println(@name@.countPairs(n, blocked));
        }
        OUTPUT.flush();
    }

    /** The value of a word that is one digit. Any other word gives a number outside 0 to 9. */
    static int digit(String word) {
        return word != null && word.length() == 1 ? word.charAt(0) - '0' : -1;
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
