/** Standard input, as UTF-8 or as UTF-16 with a byte order mark. Ctrl-Z counts as a space. */
final class Words {
    final InputStream bytes = new BufferedInputStream(System.in);
    final Reader text = new BufferedReader(new InputStreamReader(bytes, "UTF-8"));
    final int first;

    Words() throws IOException {
        bytes.mark(1);
        first = bytes.read();
        bytes.reset();
    }

    /** The next word, or "" at the end. */
    String next() throws IOException {
        StringBuilder word = new StringBuilder();
        for (int symbol = read(); symbol >= 0; symbol = read()) {
            if (symbol != 0xfeff && symbol != 0x1a && !Character.isWhitespace(symbol)) {
                word.append((char) symbol);
            } else if (word.length() > 0) {
                break;
            }
        }
        return word.toString();
    }

    /** The word as a number, or else -1. */
    static int number(String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException refused) {
            return -1;
        }
    }

    int read() throws IOException {
        if (first < 0xfe) {
            return text.read();
        }
        int one = bytes.read(), two = bytes.read();
        return two < 0 ? one : first == 0xff ? one | two << 8 : one << 8 | two;
    }
}
