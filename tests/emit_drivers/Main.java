import java.util.Scanner;
import java.util.function.LongSupplier;

/** Reads lines of "n blocked", and prints what the emitted functions say. */
public class Main {
    private static long answer(LongSupplier question) {
        try {
            return question.getAsLong();
        } catch (IllegalArgumentException refused) {
            return -1;
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            int n = input.nextInt();
            long blocked = Long.parseUnsignedLong(input.next());
            System.out.print(answer(() -> q.count(n)) + " ");
            System.out.print(answer(() -> q.countSolutions(n, blocked)) + " ");
            System.out.println(answer(() -> q.countPairs(n, blocked)));
        }
    }
}
