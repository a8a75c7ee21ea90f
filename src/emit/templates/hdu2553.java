// Made by queentab @version@. To make it again: @command@

import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    /** The number of ways to put n queens on the open n x n board. */
    private static final int[] COUNTS = {
        @counts@
    };

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        PrintWriter output = new PrintWriter(System.out);
        while (input.hasNext()) {
            int n = input.hasNextInt() ? input.nextInt() : -1;
            if (n == 0) {
                break;
            }
            if (n < 0 || n > @max@) {
                output.flush();
                System.err.println("expected a size from 1 to @max@");
                System.exit(2);
            }
            output.println(COUNTS[n]);
        }
        output.flush();
    }
}
