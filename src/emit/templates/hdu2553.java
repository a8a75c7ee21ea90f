// Made by queentab @version@. To make it again: @command@

import java.io.*;

public class Main {
    /** The number of ways to put n queens on the open n x n board. */
    private static final int[] COUNTS = {
        @counts@
    };

    public static void main(String[] arguments) throws IOException {
        Words words = new Words();
        PrintWriter output = new PrintWriter(System.out);
        for (String word = words.next(); !word.isEmpty(); word = words.next()) {
            int n = Words.number(word);
            if (n == 0) {
                break;
            }
            if (n < 0 || n > @max@) {
                output.flush();
                System.err.println("expected a size from 1 to @max@, found " + word);
                System.exit(2);
            }
            output.println(COUNTS[n]);
        }
        output.flush();
    }
}

@words@
