/* Exits with 42 if the input is sizes and then a 0, laid out exactly as the statement says. */

#include <stdio.h>
#include <string.h>

enum { VALID = 42, INVALID = 43 };

static int reject(long line, const char *expected)
{
    fprintf(stderr, "line %ld: expected %s\n", line, expected);
    return INVALID;
}

int main(void)
{
    char text[8];
    long line;
    for (line = 1; fgets(text, sizeof text, stdin) != NULL; line++) {
        int is_digit = text[0] >= '1' && text[0] <= '9' && text[1] == '\n';
        if (line > 1 && strcmp(text, "0\n") == 0)
            return getchar() == EOF ? VALID : reject(line + 1, "the end of the input");
        if (line > @longest@)
            return reject(line, "the closing 0, after at most @longest@ sizes");
        if (!is_digit && strcmp(text, "10\n") != 0)
            return reject(line, "a size from 1 to 10, and nothing else");
    }
    return reject(line, line > 1 ? "the closing 0" : "a size from 1 to 10");
}
