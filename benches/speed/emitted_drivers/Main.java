import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** For each line of input, counts the pairs of the boards in boards.txt and prints their digest. */
public class Main {
    static volatile int size = 8;

    static int digest(int n, long[] boards) {
        int digest = 0;
        for (long blocked : boards) {
            digest = 31 * digest + q.countPairs(n, blocked);
        }
        return digest;
    }

    public static void main(String[] arguments) throws IOException {
        long[] boards = Files.lines(Paths.get("boards.txt")).mapToLong(Long::parseUnsignedLong).toArray();
        for (int warmUp = 0; warmUp < 10; warmUp++) {
            digest(size, boards);
        }
        while (System.in.read() == '\n') {
            System.out.println(Integer.toUnsignedString(digest(size, boards)));
        }
    }
}
