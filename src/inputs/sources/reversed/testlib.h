// Stands in for testlib.h, so that a validator runs backwards: each read makes a value and prints it.
//
// Every use of `inf` in the source is a site. Arguments say how each site picks its values:
//   pickN=NAME:K  capN=MOST  for site N;  pick=NAME:K  cap=SPAN  for the others
//   seed=S  stop=ROUNDS  lenient=1 (conditions are not enforced)  learn=1 (read a real input instead)
//   describe=1 (as learn, and with each read's name, bounds and pattern)
//   draw=1 (`shuffled` follows the seed; without it, any window of its values is distinct)
// A token is two sites: 2i picks lengths, and 2i + 1 letters. Standard input holds what `learn` printed.
// At the end, standard error gets a line for each site and one for the outcome; see validator.rs.
#ifndef UPSOLVE_TESTLIB_H
#define UPSOLVE_TESTLIB_H

#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace backwards {
using Int = long long;
using Wide = __int128;
constexpr int SITES = 512;
constexpr size_t MAX_BYTES = 16 << 20, MAX_SAMPLES = 4000;
constexpr Int UNBOUNDED_LENGTH = 100;

enum Pick { Max, Min, Random, Small, Sparse, Up, Down, Shuffled, Previous, Above, Below, Like, Singles, Sample, Path, Star, Tree, Partner };
static const char *const PICKS[] = {"max", "min", "random", "small", "sparse", "up", "down", "shuffled", "previous", "above", "below", "like", "singles", "sample", "path", "star", "tree", "partner"};

struct Site {
    bool has_pick, has_cap;
    int pick;
    Int parameter, cap, reads, low, high, largest, last, when, from, to;
    char name[32];
    // Into `samples`: this site's first, and the next one to use. 0 is none.
    int first_sample, next_sample;
};

struct Borrowed {
    char *text;
    int next;
};

// The last site holds the settings for those that have none of their own.
static Site sites[SITES + 1];
static Borrowed samples[MAX_SAMPLES + 1];
static char output[MAX_BYTES + 4096];
static size_t printed;
static bool is_describing, is_drawing, is_lenient, is_learning, is_stopping, has_passed[4096];
static Int stop_after, reads, passes, distinct_passes, previous, partner, end_checks;
static unsigned long long state;

[[noreturn]] inline void finish(const char *outcome) {
    for (int id = 0; id < SITES; id++) {
        const Site &site = sites[id];
        if (site.reads) std::fprintf(stderr, "site %d %lld %lld %lld %lld %lld %s\n", id, site.reads, site.low, site.high, site.largest, site.when, site.name);
    }
    std::fprintf(stderr, "%s %lld %lld %lld\n", outcome, reads, distinct_passes, passes);
    if (is_learning || outcome[0] == 'v') std::fwrite(output, 1, printed, stdout);
    std::fflush(stdout);
    std::_Exit(0);
}

inline void put(char character) {
    if (printed >= (is_lenient ? MAX_BYTES / 64 : MAX_BYTES)) finish("large");
    output[printed++] = character;
}

inline void put(const char *text) {
    while (*text) put(*text++);
}

inline bool is_after_blank() { return !printed || std::isspace(static_cast<unsigned char>(output[printed - 1])); }

inline void put_number(Int value) {
    char digits[24];
    int count = 0;
    if (value < 0) put('-');
    do digits[count++] = static_cast<char>('0' + std::abs(static_cast<int>(value % 10)));
    while (value /= 10);
    while (count) put(digits[--count]);
}

inline void check(bool holds, int id) {
    if (!holds && !is_lenient) finish("failed");
    distinct_passes += !has_passed[id % 4096];
    has_passed[id % 4096] = true;
    passes++;
}

// SplitMix64's finaliser.
inline unsigned long long mix(unsigned long long bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

inline Wide below(Wide count) { return mix(state += 0x9E3779B97F4A7C15ULL) * static_cast<unsigned __int128>(count) >> 64; }

inline void set_option(const char *word) {
    const char *value = std::strchr(word, '=') + 1;
    const char *digits = word + std::strcspn(word, "0123456789=");
    Site &site = sites[*digits == '=' ? SITES : std::atoi(digits) % SITES];
    if (!std::strncmp(word, "pick", 4)) {
        const size_t length = std::strcspn(value, ":");
        for (site.pick = Partner; site.pick > 0 && std::strncmp(value, PICKS[site.pick], length);) site.pick--;
        site.parameter = std::atoll(value + length + 1);
        site.has_pick = true;
    } else if (!std::strncmp(word, "cap", 3)) {
        site.cap = std::atoll(value);
        site.has_cap = true;
    } else if (!std::strncmp(word, "seed", 4)) state = mix(std::strtoull(value, nullptr, 10));
    else if (!std::strncmp(word, "stop", 4)) stop_after = std::atoll(value);
    else if (!std::strncmp(word, "draw", 4)) is_drawing = true;
    else if (!std::strncmp(word, "lenient", 7)) is_lenient = true;
    else is_learning = is_lenient = true, is_describing = word[0] == 'd';
}

inline void read_samples() {
    static int last_of[SITES];
    char *line = nullptr;
    size_t size = 0;
    for (size_t index = 1; index <= MAX_SAMPLES && getline(&line, &size, stdin) > 0; index++) {
        const int id = std::atoi(line) % SITES;
        line[std::strcspn(line, "\n")] = 0;
        samples[index].text = strdup(std::strchr(line, ' ') + 1);
        (last_of[id] ? samples[last_of[id]].next : sites[id].first_sample) = static_cast<int>(index);
        last_of[id] = static_cast<int>(index);
    }
}

// glibc and macOS hand the arguments to constructors, so this works however the validator starts.
__attribute__((constructor)) static void start(int count, char **words) {
    for (int index = 1; index < count; index++) set_option(words[index]);
    if (!is_learning) read_samples();
    std::atexit([] { finish("valid"); });
}

// What the site read from a real input, round and round.
inline const char *borrow(Site &site) {
    if (!site.next_sample) site.next_sample = site.first_sample;
    if (!site.next_sample) finish("failed");
    const Borrowed &sample = samples[site.next_sample];
    site.next_sample = sample.next;
    return sample.text;
}

// The real input up to one of `ends`, noted down as this site's.
inline std::string learn(int id, const char *ends, const std::string &name, const std::string &rule = "\t\t") {
    std::string text;
    int next;
    while ((next = std::getchar()) != EOF && !std::strchr(ends, next)) {
        text += static_cast<char>(next);
        if (!*ends) break;
    }
    if (*ends && next != EOF) std::ungetc(next, stdin);
    if (next == EOF && text.empty()) finish("failed");
    if (is_describing) {
        std::printf("%d\t%s\t%s\t%s\n", id, name.c_str(), rule.c_str(), text.c_str());
        return text;
    }
    if (printed + text.size() + 8 > MAX_BYTES / 64) finish("large");
    put_number(id), put(' '), put(text.c_str()), put('\n');
    return text;
}

inline Int record(int id, Int low, Int high, Int value, const char *name) {
    Site &site = sites[id];
    if (!site.reads++) {
        site.low = low, site.high = high, site.largest = value;
        std::snprintf(site.name, sizeof site.name, "%.*s", static_cast<int>(std::strcspn(name, "\n")), name);
    }
    site.high = std::max(site.high, high), site.largest = std::max(site.largest, value);
    site.when = ++reads;
    if (stop_after && site.reads >= stop_after && id % 2 == 0) is_stopping = true;
    return site.last = value;
}

// One end of the next edge of a simple graph on `count` vertices, which starts with a spanning tree.
inline Wide next_edge(Site &site, int shape, Wide count) {
    auto parent = [](Int vertex) { return static_cast<Int>(mix(vertex) % vertex); };
    Int from = site.reads + 1, to = from;
    if (shape == Tree && from < count) from = parent(to);
    else do {
        // A star goes on row by row, a path diagonal by diagonal.
        if (!site.to) site.to = 1;
        else if (++site.to < count) site.from += shape != Star;
        else if (shape == Star) site.to = ++site.from + 1;
        else site.to -= site.from, site.from = 0;
        if (site.to >= count) site.from = 0, site.to = 1;
        from = site.from, to = site.to;
    } while (shape == Tree && count > 3 && from == parent(to));
    partner = to;
    return from;
}

// A random offset that the site has not had since it last ran out.
inline Wide drawn(const Site &site, Wide count) {
    static std::set<Wide> taken[SITES];
    std::set<Wide> &own = taken[&site - sites];
    if (static_cast<Wide>(own.size()) >= count) own.clear();
    Wide offset = below(count);
    while (!own.insert(offset).second) offset = below(count);
    return offset;
}

inline Wide picked(Site &site, const Site &how, Wide low, Wide high) {
    const Wide count = high - low + 1, k = how.parameter, round = site.reads;
    switch (how.pick) {
    case Max: return high - k;
    case Min: return low + k;
    case Random: return low + below(count);
    case Small: return std::max<Wide>(low, high > 0) + below(10);
    case Sparse: return below(10) < 8 ? (k ? high : low) : low + below(count);
    case Up: return low + (round + k) % count;
    case Down: return high - round % count;
    // A prime step visits every value once.
    case Shuffled: return low + (is_drawing ? drawn(site, count) : (round + 1) * 2305843009213693951LL % count);
    case Previous: return previous + k;
    case Above: return previous + k + below(std::max<Wide>(1, high - previous - k + 1));
    case Below: return low + below(std::max<Wide>(1, previous - low));
    case Like: return sites[k % SITES].last;
    case Singles: return round < count ? low + round : low + k;
    case Sample: return std::atoll(borrow(site));
    case Partner: return low + partner;
    default: return low + next_edge(site, how.pick, count);
    }
}

inline const Site &how(int id) { return sites[sites[id].has_pick ? id : SITES]; }

inline Int choose(int id, Int low, Int high, const char *name) {
    if (low > high) finish("failed");
    Site &site = sites[id];
    Wide most = site.has_cap ? site.cap : sites[SITES].has_cap ? std::max<Wide>(low, 0) + sites[SITES].cap : high;
    most = std::max<Wide>(low, std::min<Wide>(most, high));
    const bool is_last_round = is_stopping || (stop_after && site.reads + 1 >= stop_after && id % 2 == 0);
    const Wide value = is_last_round ? (low == -1 ? -1 : 0) : picked(site, how(id), low, most);
    return record(id, low, high, static_cast<Int>(std::max<Wide>(low, std::min(value, most))), name);
}

// Spells testlib's patterns: classes, groups with `|`, and `?`, `*`, `+` or `{a,b}` after either.
struct Speller {
    int id;
    const char *name;
    std::string text;

    // Past the class, group or character at `at`.
    static const char *skip(const char *at) {
        if (*at == '\\') return at + 1 + !!at[1];
        const char close = *at == '[' ? ']' : *at == '(' ? ')' : 0;
        for (at++; close && *at && *at != close;) at = close == ')' || *at == '\\' ? skip(at) : at + 1;
        return at + (close && *at);
    }

    static std::string letters(const char *at, const char *end) {
        std::string all;
        for (const bool is_class = *at == '[' && (at++, end--, true); at < end; at++) {
            if (*at == ' ') continue;
            if (is_class && *at == '-' && !all.empty() && at + 1 < end) {
                for (at++; all.back() < *at;) all += static_cast<char>(all.back() + 1);
            } else all += *(at += *at == '\\');
        }
        return all;
    }

    void either(const char *at, const char *end) {
        std::vector<const char *> bars = {at - 1};
        for (; at < end; at = skip(at)) if (*at == '|') bars.push_back(at);
        bars.push_back(end);
        const Int last = static_cast<Int>(bars.size()) - 2, choice = last ? choose(id + 1, 0, last, name) : 0;
        for (at = bars[choice] + 1; at < bars[choice + 1];) at = repeated(at);
    }

    const char *repeated(const char *at) {
        const char *end = skip(at), *next = end + 1;
        Int low = *end == '+', high = *end == '?' ? 1 : UNBOUNDED_LENGTH;
        if (*end == '{') {
            char *rest;
            low = high = std::strtoll(next, &rest, 10);
            if (*rest == ',') high = std::strtoll(rest + 1, &rest, 10);
            next = rest + !!*rest;
        } else if (!*end || !std::strchr("?*+", *end)) low = high = 1, next = end;
        const std::string all = *at == '(' ? "" : letters(at, end);
        for (Int left = low == high ? low : choose(id, low, high, name); left > 0; left--) {
            if (*at == '(') either(at + 1, end - 1);
            else if (!all.empty()) text += all[all.size() > 1 ? choose(id + 1, 0, static_cast<Int>(all.size()) - 1, name) : 0];
            if (text.size() > MAX_BYTES) finish("large");
        }
        return next;
    }
};
} // namespace backwards

struct pattern {
    std::string source;
    pattern(const std::string &text) : source(text) {}
    pattern(const char *text) : source(text) {}
};

class InStream {
    using Int = backwards::Int;
    using Name = const std::string &;

    int id() const;

    std::string text(const std::string &source, Name name, const char *ends) {
        using namespace backwards;
        Speller speller{id(), name.c_str(), ""};
        // Where anything matches, the real rule is elsewhere, or only in the statement.
        if (is_learning) return learn(id() + 1, ends, name, "\t\t" + source);
        if (source.empty() || source.find("[^") != std::string::npos || how(id() + 1).pick == Sample) {
            speller.text = borrow(sites[id() + 1]);
            record(id() + 1, 0, 0, 0, "");
        } else speller.either(source.c_str(), source.c_str() + source.size());
        put(speller.text.c_str());
        return speller.text;
    }

    template <class Read> auto many(int count, Read read) -> std::vector<decltype(read())> {
        std::vector<decltype(read())> values;
        for (int index = 0; index < count; index++) {
            if (index) readSpace();
            values.push_back(read());
        }
        return values;
    }

  public:
    Int readLong(Int low = LLONG_MIN, Int high = LLONG_MAX, Name name = "") {
        using namespace backwards;
        const bool is_unbounded = low <= -LLONG_MAX && high == LLONG_MAX;
        if (is_learning) return std::atoll(learn(id(), " \n", name, is_unbounded ? "\t\t" : std::to_string(low) + '\t' + std::to_string(high) + '\t').c_str());
        previous = is_unbounded ? record(id(), 0, 0, std::atoll(borrow(sites[id()])), "") : choose(id(), low, high, name.c_str());
        put_number(previous);
        return previous;
    }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high, Name name = "") {
        return readLong(static_cast<Int>(low), static_cast<Int>(std::min<unsigned long long>(high, LLONG_MAX)), name);
    }
    int readInt() { return static_cast<int>(readLong()); }
    int readInt(int low, int high, Name name = "") { return static_cast<int>(readLong(low, high, name)); }
    std::vector<int> readInts(int count, int low, int high, Name name = "", int = 1) { return many(count, [&] { return readInt(low, high, name); }); }
    std::vector<Int> readLongs(int count, Int low, Int high, Name name = "", int = 1) { return many(count, [&] { return readLong(low, high, name); }); }

    double readStrictDouble(double low, double high, int fewest_digits, int most_digits, Name name = "") {
        using namespace backwards;
        if (is_learning) return std::atof(learn(id() + 1, " \n", name).c_str());
        const int digits = std::max(fewest_digits, std::min(most_digits, 2));
        const double unit = std::pow(10.0, digits);
        auto scaled = [unit](double value) { return std::max(-1e17, std::min(value * unit, 1e17)); };
        const double value = static_cast<double>(choose(id() + 1, static_cast<Int>(std::ceil(scaled(low))), static_cast<Int>(std::floor(scaled(high))), name.c_str())) / unit;
        char written[64];
        std::snprintf(written, sizeof written, "%.*f", digits, value);
        put(written);
        return value;
    }
    // The statement may allow few digits, and the validator does not say. So these are borrowed.
    double readDouble(double = 0, double = 0, Name = "") { return std::atof(readToken().c_str()); }

    std::string readToken(const pattern &form = "", Name name = "") { return text(form.source, name, " \n"); }
    std::string readWord(const pattern &form = "", Name name = "") { return readToken(form, name); }
    std::vector<std::string> readTokens(int count, const pattern &form = "", Name name = "") { return many(count, [&] { return readToken(form, name); }); }
    std::string readLine(const pattern &form = "", Name name = "") {
        const std::string line = text(form.source, name, "\n");
        readEoln();
        return line;
    }
    std::string readString(const pattern &form = "", Name name = "") { return readLine(form, name); }
    char readChar() { return text("", "", "")[0]; }
    char readChar(char wanted) {
        if (backwards::is_learning) std::getchar();
        else backwards::put(wanted);
        return wanted;
    }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() {}
    bool eof() {
        using namespace backwards;
        return is_learning ? std::ungetc(std::getchar(), stdin) == EOF : end_checks++ >= (stop_after ? stop_after - 1 : 100);
    }
    bool seekEof() { return skipBlanks(), eof(); }
    void setTestCase(int) {}

    // Where a validator looks ahead, a line ends as soon as it may, and no blank comes twice.
    char curChar() {
        using namespace backwards;
        return is_learning ? static_cast<char>(std::ungetc(std::getchar(), stdin)) : is_after_blank() ? '0' : '\n';
    }
    char nextChar() { return readChar(); }
    void skipChar() { readChar(curChar()); }
    void unreadChar(char character) {
        if (backwards::is_learning) std::ungetc(character, stdin);
        else if (backwards::printed) backwards::printed--;
    }
    void skipBlanks() {
        using namespace backwards;
        while (is_learning && std::isspace(curChar())) std::getchar();
        if (!is_learning && !is_after_blank()) put('\n');
    }
    bool eoln() { return curChar() == '\n' && (readEoln(), true); }
    bool seekEoln() {
        while (curChar() == ' ') skipChar();
        return eoln();
    }
    void nextLine() { readLine(); }

    int readInteger(int low, int high, Name name = "") { return readInt(low, high, name); }
    std::vector<int> readInts(int count) { return many(count, [&] { return readInt(); }); }
    std::vector<int> readIntegers(int count, int low, int high, Name name = "", int = 1) { return readInts(count, low, high, name); }
    double readReal(double low = 0, double high = 0, Name name = "") { return readDouble(low, high, name); }
    double readStrictReal(double low, double high, int fewest, int most, Name name = "") { return readStrictDouble(low, high, fewest, most, name); }
    std::vector<double> readDoubles(int count, double = 0, double = 0, Name = "", int = 1) { return many(count, [&] { return readDouble(); }); }
    std::vector<double> readReals(int count, double = 0, double = 0, Name = "", int = 1) { return readDoubles(count); }
    std::vector<std::string> readWords(int count, const pattern &form = "", Name name = "") { return readTokens(count, form, name); }
    std::vector<std::string> readLines(int count, const pattern &form = "", Name name = "") {
        std::vector<std::string> lines;
        while (count-- > 0) lines.push_back(readLine(form, name));
        return lines;
    }
    std::vector<std::string> readStrings(int count, const pattern &form = "", Name name = "") { return readLines(count, form, name); }
};

static InStream streams[backwards::SITES / 2];
// cppcheck-suppress thisSubtraction
inline int InStream::id() const { return 2 * static_cast<int>(this - streams); }

inline void registerValidation(int = 0, char ** = nullptr) {}
inline void setTestCase(int) {}
inline void unsetTestCase() {}

__attribute__((format(printf, 1, 2))) inline std::string format(const char *form, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, form);
    std::vsnprintf(text, sizeof text, form, arguments);
    va_end(arguments);
    return text;
}

template <class T> std::string toString(const T &value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class Items> std::string join(const Items &items, const std::string &between = " ") {
    std::string text;
    for (const auto &item : items) text += (text.empty() ? "" : between) + toString(item);
    return text;
}

inline bool isBlanks(char character) { return std::isspace(static_cast<unsigned char>(character)); }

inline std::string trim(const std::string &text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline long long stringToLongLong(const InStream &, const std::string &text) { return std::atoll(text.c_str()); }

#define inf streams[__COUNTER__ % (backwards::SITES / 2)]
#define ensuref(condition, ...) backwards::check(static_cast<bool>(condition), __LINE__)
#define ensure(...) backwards::check(static_cast<bool>(__VA_ARGS__), __LINE__)
#define quitf(...) backwards::finish("failed")
#define vtos toString

#endif
