// Made by queentab @version@. To make it again: @command@

import java.io.*;

public class Main {
    /** The number of ways to put n queens on the open n x n board. */
    private static final int[] COUNTS = {
        @counts@
    };

    public static void main(String[] arguments) throws IOException {
        StreamTokenizer words = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        words.resetSyntax();
        words.whitespaceChars('\t', ' ');
        words.wordChars('!', 255);
        PrintWriter output = new PrintWriter(System.out);
        while (words.nextToken() != StreamTokenizer.TT_EOF) {
            int n = number(words.sval);
            if (n == 0) {
                break;
            }
            if (n < 0 || n > @max@) {
                output.flush();
                System.err.println("expected a size from 1 to @max@, found " + words.sval);
                System.exit(2);
            }
            output.println(COUNTS[n]);
        }
        output.flush();
    }

    /** The word as a number, or else -1. */
    static int number(String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException refused) {
            return -1;
        }
    }
}
