// Calls a function on the input's values, and prints its result; see program/harness.rs.
// It includes little, since each header brings names that a solution may use for its own.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#define UPSOLVE_QUOTED(text) #text
#define UPSOLVE_SYMBOL(prefix, name) UPSOLVE_QUOTED(prefix) name

namespace upsolve {

constexpr int failed_status = 86;
// A list or a tree with more nodes has a cycle.
constexpr std::size_t max_nodes = 2000000;

// POSIX's fcntl, whose command 0 duplicates a descriptor. Its header would take names such as `link`.
extern "C" int control_file(int, int, ...) __asm__(UPSOLVE_SYMBOL(__USER_LABEL_PREFIX__, "fcntl"));

// This runs before the solution's own globals are made, since those may print too.
inline std::FILE *take_output() {
    if (std::getenv("UPSOLVE_OBSERVED")) return nullptr;
    std::FILE *results = fdopen(control_file(1, 0, 3), "w");
    return std::freopen("/dev/null", "w", stdout) ? results : nullptr;
}

static std::FILE *const results = take_output();

// Where a value begins in the input.
struct Json {
    const char *at;
};
using Values = std::vector<Json>;

struct Result {
    std::string text;
};
static Result result;

[[noreturn]] inline void unfit(const std::string &type) {
    std::fprintf(stderr, "\nupsolve-harness unfit %s\n", type.c_str());
    std::_Exit(failed_status);
}

inline const char *past_blanks(const char *at) {
    while (*at == ' ' || *at == '\t' || *at == '\r' || *at == '\n') at++;
    return at;
}

inline const char *past_value(const char *at) {
    int depth = 0;
    for (; *at && (depth > 0 || (*at != ',' && *at != ']' && *at != '\n')); at++) {
        depth += (*at == '[') - (*at == ']');
        if (*at != '"') continue;
        for (at++; *at != '"'; at += *at == '\\' && at[1] ? 2 : 1) {
            if (!*at) unfit("JSON");
        }
    }
    return at;
}

inline Values items(Json list) {
    if (*list.at != '[') unfit("list");
    Values all;
    for (const char *at = past_blanks(list.at + 1); *at != ']'; at = past_blanks(at + (*at == ','))) {
        if (!*at) unfit("JSON");
        all.push_back({at});
        at = past_value(at);
    }
    return all;
}

inline Values lines(std::size_t count) {
    static std::string input;
    for (int byte; (byte = std::getchar()) != EOF;) input += static_cast<char>(byte);
    Values all;
    for (const char *at = past_blanks(input.c_str()); *at; at = past_blanks(past_value(at))) {
        if (*at == ',' || *at == ']') unfit("JSON");
        all.push_back({at});
    }
    if (all.size() != count) unfit("JSON");
    return all;
}

// Takes the four digits of a \u escape, and a second escape if the two are a surrogate pair.
inline void add_escaped(const char *&at, std::string &text) {
    const auto unit = [&at] {
        at += 4;
        return std::strtoul(std::string(at - 3, 4).c_str(), nullptr, 16);
    };
    unsigned long point = unit();
    if (point >> 10 == 0xD800 >> 10 && at[1] == '\\' && at[2] == 'u') {
        at += 2;
        point = 0x10000 + ((point & 0x3FF) << 10) + (unit() & 0x3FF);
    }
    const int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    text += static_cast<char>((more ? 0xFF80 >> more : 0) | point >> 6 * more);
    for (int left = more; left--;) text += static_cast<char>(0x80 | (point >> 6 * left & 0x3F));
}

inline void from_json(Json json, std::string &text) {
    static const std::string letters = "bfnrt", meanings = "\b\f\n\r\t";
    if (*json.at != '"') unfit("string");
    for (const char *at = json.at + 1; *at != '"'; at++) {
        if (*at != '\\') {
            text += *at;
        } else if (*++at == 'u') {
            add_escaped(at, text);
        } else {
            text += letters.find(*at) == std::string::npos ? *at : meanings[letters.find(*at)];
        }
    }
}

inline void from_json(Json json, char &letter) {
    std::string text;
    from_json(json, text);
    if (text.size() != 1) unfit("char");
    letter = text[0];
}

inline void from_json(Json json, bool &flag) {
    if (*json.at != 't' && *json.at != 'f') unfit("bool");
    flag = *json.at == 't';
}

template <class T> void from_json(Json json, T &number) {
    char *end, *digits_end;
    const long double value = std::strtold(json.at, &end);
    if (end == json.at) unfit("number");
    number = static_cast<T>(value);
    if (!std::is_integral<T>::value) return;
    // Where a long double is short, it would round the last digits.
    const unsigned long long digits = std::strtoull(json.at, &digits_end, 10);
    if (digits_end == end) number = static_cast<T>(digits);
    if (static_cast<long double>(number) != value) unfit(std::to_string(8 * sizeof number) + "-bit integer");
}

template <class T> void from_json(Json json, std::vector<T> &list) {
    for (const Json value : items(json)) {
        T item{};
        from_json(value, item);
        list.push_back(std::move(item));
    }
    // So that a checked build sees an index past the end.
    list.shrink_to_fit();
}

// The places from which a ListNode or a TreeNode leads on.
template <class Node> auto links(Node *node) -> std::vector<decltype(&node->next)> { return {&node->next}; }
template <class Node> auto links(Node *node) -> std::vector<decltype(&node->left)> { return {&node->left, &node->right}; }

template <class Node> void from_json(Json json, Node *&first) {
    std::vector<Node **> places = {&first};
    std::size_t next = 0;
    for (const Json item : items(json)) {
        if (next == places.size()) return;
        Node **place = places[next++];
        if (*item.at == 'n') continue;
        int value;
        from_json(item, value);
        *place = new Node(value);
        for (Node **link : upsolve::links(*place)) places.push_back(link);
    }
}

inline void to_json(Result &out, const std::string &text) {
    out.text += '"';
    for (const unsigned char letter : text) {
        char written[8];
        std::snprintf(written, sizeof written, letter < ' ' ? "\\u%04x" : letter == '"' || letter == '\\' ? "\\%c" : "%c", letter);
        out.text += written;
    }
    out.text += '"';
}

inline void to_json(Result &out, char letter) { to_json(out, std::string(1, letter)); }

inline void to_json(Result &out, bool flag) { out.text += flag ? "true" : "false"; }

inline void to_json(Result &out, std::nullptr_t) { out.text += "null"; }

template <class T> void to_json(Result &out, const T &number) {
    char written[40];
    const long double value = number;
    // A whole number keeps all its digits, and a fraction loses those that are only noise.
    std::snprintf(written, sizeof written, value > 1e15L || value < -1e15L ? "%.21Lg" : "%.15Lg", value);
    out.text += std::is_integral<T>::value ? std::to_string(number) : written;
}

template <class Node> void to_json(Result &out, Node *first) {
    std::vector<Node *> nodes = {first};
    for (std::size_t at = 0; at < nodes.size(); at++) {
        if (nodes.size() > max_nodes) return to_json(out, std::string("a cycle"));
        if (!nodes[at]) continue;
        for (Node **link : upsolve::links(nodes[at])) nodes.push_back(*link);
    }
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    out.text += '[';
    for (std::size_t at = 0; at < nodes.size(); at++) {
        out.text += (at > 0 ? "," : "") + (nodes[at] ? std::to_string(nodes[at]->val) : "null");
    }
    out.text += ']';
}

template <class T> void to_json(Result &out, const std::vector<T> &list) {
    out.text += '[';
    for (std::size_t at = 0; at < list.size(); at++) {
        if (at > 0) out.text += ',';
        to_json(out, static_cast<const T &>(list[at]));
    }
    out.text += ']';
}

// It is never freed, so that a parameter can be a reference to it.
template <class T> std::decay_t<T> &argument(const Values &values, std::size_t place) {
    if (place >= values.size()) unfit("JSON");
    auto *value = new std::decay_t<T>();
    from_json(values[place], *value);
    return *value;
}

template <class T> void give(const T &value) { to_json(result, value); }

// `call` gives the result of a design class's method, or returns false if it has none of that name.
template <class Call> void each_call(Call call) {
    const Values input = lines(2), names = items(input[0]), arguments = items(input[1]);
    if (names.size() != arguments.size()) unfit("JSON");
    for (std::size_t at = 0; at < names.size(); at++) {
        result.text += at > 0 ? ',' : '[';
        const std::string &name = argument<std::string>(names, at);
        if (!call(name, items(arguments[at]))) unfit(name);
    }
    result.text += ']';
}

[[noreturn]] inline void finish() {
    if (results) std::fprintf(results, "%s\n", result.text.c_str());
    std::fflush(nullptr);
    std::_Exit(0);
}

}  // namespace upsolve
