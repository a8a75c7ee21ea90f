// Made by queentab @version@. To make it again: @command@

import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    private static final Scanner INPUT = new Scanner(System.in);
    private static final PrintWriter OUTPUT = new PrintWriter(System.out);

    public static void main(String[] arguments) {
        for (long board = 1; INPUT.hasNext(); board++) {
            int n = read(@last@, board, "a size from 1 to @last@");
            if (n == 0) {
                break;
            }
            long blocked = 0;
            for (int cell = 0; cell < n * n; cell++) {
                if (read(1, board, "a cell, 0 or 1") == 0) {
                    blocked |= 1L << (8 * (cell / n) + cell % n);
                }
            }
            OUTPUT.println(@name@.countPairs(n, blocked));
        }
        OUTPUT.flush();
    }

    /** The next word as a number up to max. Anything else ends the program. */
    private static int read(int max, long board, String expected) {
        int number = INPUT.hasNextInt() ? INPUT.nextInt() : -1;
        if (number < 0 || number > max) {
            OUTPUT.flush();
            System.err.println("board " + board + ": expected " + expected);
            System.exit(2);
        }
        return number;
    }
}

@tables@
