// A tuned solution with no checks: mmap, eight digits a word, a branch-free search, block output.
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>
#include <cstring>

static uint64_t edges[128];
static char output[(1 << 18) + 16];

static inline uint64_t read_number(const char *&at) {
    static const uint64_t powers[8] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    const auto fold = [](uint64_t word) {
        word = (word & 0x0F0F0F0F0F0F0F0F) * 2561 >> 8;
        word = (word & 0x00FF00FF00FF00FF) * 6553601 >> 16;
        return (word & 0x0000FFFF0000FFFF) * 42949672960001 >> 32;
    };
    for (uint64_t value = 0;; at += 8) {
        uint64_t word;
        memcpy(&word, at, 8);
        const uint64_t blanks = ~word & 0x1010101010101010;
        if (blanks != 0) {
            const int digits = __builtin_ctzll(blanks) / 8;
            at += digits + 1;
            return value * powers[digits] + fold(word << 8 << (56 - 8 * digits));
        }
        value = value * 100000000 + fold(word);
    }
}

int main() {
    memset(edges, 0xFF, sizeof edges);
    int count = 0;
    for (uint64_t a = 3, b = 1; a + b <= 1000000000000000000; b = 4 * a + 2 * b + 1, a = 2 * a + 3) {
        edges[count++] = a + b;
        edges[count++] = 2 * a + b + 1;
    }
    struct stat file;
    if (fstat(0, &file) != 0) return 1;
    const char *at = static_cast<char *>(mmap(nullptr, file.st_size + 8, PROT_READ, MAP_PRIVATE, 0, 0));
    static const char names[2][16] = {"kidw0124\n", "eoaud0108\n"};
    size_t filled = 0;
    for (uint64_t left = read_number(at); left > 0; left--) {
        const uint64_t stones = read_number(at);
        size_t passed = 0;
#pragma GCC unroll 7
        for (size_t step = 64; step > 0; step /= 2) passed += step * (edges[passed + step - 1] <= stones);
        // cppcheck-suppress arrayIndexOutOfBoundsCond ; it misreads the index, which is 0 or 1
        memcpy(output + filled, names[passed & 1], 16);
        filled += 9 + (passed & 1);
        if (filled >= 1 << 18) {
            if (write(1, output, 1 << 18) < 0) return 1;
            filled -= 1 << 18;
            memcpy(output, output + (1 << 18), 16);
        }
    }
    return write(1, output, filled) < 0;
}
