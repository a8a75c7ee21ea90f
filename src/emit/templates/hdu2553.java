// Made by queentab @version@. To make it again: @command@

import java.io.*;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

public class Main {
    /** The number of ways to put n queens on the open n x n board. */
    private static final int[] COUNTS = {
        @counts@
    };

    public static void main(String[] arguments) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(input.lines().collect(Collectors.joining(" ")));
        PrintWriter output = new PrintWriter(System.out);
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            int n = number(word);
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

    /** The word as a number, or else -1. */
    static int number(String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException refused) {
            return -1;
        }
    }
}
