/* The next character, or EOF. A byte order mark says whether the text is UTF-16. */
static int next_symbol(void)
{
    static int first = 0;
    int symbol = getchar(), second;
    if (first == 0) {
        first = symbol ? symbol : ' ';
        if (first >= 0xfe ? getchar() == (first ^ 1)
                          : first == 0xef && getchar() == 0xbb && getchar() == 0xbf)
            return ' ';
    }
    if (first < 0xfe || symbol == EOF || (second = getchar()) == EOF)
        return symbol;
    return first == 0xff ? symbol | second << 8 : symbol << 8 | second;
}

/* The next word, or "" at the end. Ctrl-Z counts as a space. */
static const char *next_word(void)
{
    static char word[16];
    int len = 0, symbol;
    while ((symbol = next_symbol()) != EOF) {
        if (symbol == ' ' || symbol == 0x1a || (symbol >= '\t' && symbol <= '\r')) {
            if (len > 0)
                break;
        } else if (len < 15) {
            word[len++] = symbol > ' ' && symbol < 0x7f ? symbol & 0x7f : '?';
        } else {
            word[14] = '?';
        }
    }
    word[len] = '\0';
    return word;
}
