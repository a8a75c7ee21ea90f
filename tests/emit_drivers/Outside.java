/** Calls each function of a class that was emitted into another package. */
public class Outside {
    public static void main(String[] arguments) {
        System.out.print(org.example.queens.Long.count(10) + " ");
        System.out.print(org.example.queens.Long.masks(7).length + " ");
        System.out.print(org.example.queens.Long.countSolutions(8, 1L << 63) + " ");
        System.out.println(org.example.queens.Long.countPairs(8, 0));
    }
}
