// Checks standard input to the byte, and exits 42 if it is valid. An input validator takes a
// subtask's bound as its argument.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

struct Bounds {
    unsigned long long least, most;
};

static long line = 1;

[[noreturn]] static void reject(const char *fault) {
    std::fprintf(stderr, "line %ld: %s\n", line, fault);
    std::exit(43);
}

// The next token, which must be followed by exactly this separator.
static std::string token(char separator) {
    static bool has_ended_line = false;
    line += has_ended_line;
    has_ended_line = separator == '\n';
    std::string text;
    int byte = std::getchar();
    for (; byte > ' ' && text.size() < 19; byte = std::getchar()) text += static_cast<char>(byte);
    if (text.empty()) reject("a value is missing");
    if (byte != separator) reject("a value is too long, or has the wrong blank after it");
    return text;
}

inline unsigned long long number(const Bounds &bounds, char separator) {
    const std::string text = token(separator);
    const unsigned long long value = std::strtoull(text.c_str(), nullptr, 10);
    if (std::to_string(value) != text) reject("expected a plain whole number");
    if (value < bounds.least || value > bounds.most) reject("a number is out of range");
    return value;
}

inline void word(const std::vector<std::string> &choices, char separator) {
    if (std::count(choices.begin(), choices.end(), token(separator)) == 0) reject("unknown word");
}

static void validate(unsigned long long subtask_bound);

int main(int count, char **arguments) {
    validate(count > 1 ? std::strtoull(arguments[1], nullptr, 10) : ~0ULL);
    if (std::getchar() != EOF) reject("expected the end of the input");
    return 42;
}
