// The floor: read the whole input, then write as many bytes as the argument says.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

static char block[1 << 18];

int main(int count, char **arguments) {
    if (count != 2) return 2;
    while (read(0, block, sizeof block) > 0) {
    }
    for (long left = atol(arguments[1]); left > 0;) {
        const long written = write(1, block, std::min<long>(left, sizeof block));
        if (written < 0) return 1;
        left -= written;
    }
}
