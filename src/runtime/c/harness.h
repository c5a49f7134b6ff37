// Calls a function on the input's values, and prints its result; see program/harness.rs.
// It includes little, since each header brings names that a solution may use for its own.
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace upsolve {

// upsolve writes the input, with no blanks, and escapes only what JSON must.
inline void read(const char *&at, std::string &text) {
    static const std::string letters = "bfnrt", meanings = "\b\f\n\r\t";
    for (at++; *at != '"'; at++) {
        if (*at != '\\') {
            text += *at;
        } else if (*++at == 'u') {
            text += static_cast<char>(std::stoi(std::string(at + 1, 4), nullptr, 16));
            at += 4;
        } else {
            text += letters.find(*at) == std::string::npos ? *at : meanings[letters.find(*at)];
        }
    }
    at++;
}

inline void read(const char *&at, char &letter) {
    std::string text;
    read(at, text);
    letter = text[0];
}

inline void read(const char *&at, bool &flag) {
    flag = *at == 't';
    at += flag ? 4 : 5;
}

template <class T> void read(const char *&at, T &number) {
    char *end;
    number = static_cast<T>(std::strtold(at, &end));
    if (std::is_integral<T>::value) number = static_cast<T>(std::strtoull(at, nullptr, 10));
    at = end;
}

template <class T> void read(const char *&at, std::vector<T> &list) {
    for (at++; *at != ']'; at += *at == ',') {
        T item{};
        read(at, item);
        list.push_back(std::move(item));
    }
    at++;
    // So that a checked build sees an index past the end.
    list.shrink_to_fit();
}

inline void write(const std::string &text) {
    std::putchar('"');
    for (const unsigned char letter : text) std::printf(letter < ' ' ? "\\u%04x" : letter == '"' || letter == '\\' ? "\\%c" : "%c", letter);
    std::putchar('"');
}

inline void write(char letter) { write(std::string(1, letter)); }

inline void write(bool flag) { std::fputs(flag ? "true" : "false", stdout); }

template <class T> void write(const T &number) {
    if (std::is_integral<T>::value) {
        std::fputs(std::to_string(number).c_str(), stdout);
    } else {
        std::printf("%.15Lg", static_cast<long double>(number));
    }
}

template <class T> void write(const std::vector<T> &list) {
    std::putchar('[');
    for (std::size_t at = 0; at < list.size(); at++) {
        if (at > 0) std::putchar(',');
        write(static_cast<const T &>(list[at]));
    }
    std::putchar(']');
}

template <class T> std::decay_t<T> &argument(const std::string &line) {
    // It is never freed, so that a parameter can be a reference to it.
    using Value = std::decay_t<T>;
    auto *value = new Value();
    const char *at = line.c_str();
    read(at, *value);
    return *value;
}

template <class... Parameters, class Function, std::size_t... At>
void run(Function function, std::initializer_list<int> order, std::index_sequence<At...>) {
    std::vector<std::string> lines(1);
    for (int byte; (byte = std::getchar()) != EOF;) byte == '\n' ? lines.emplace_back(), void() : lines.back().push_back(static_cast<char>(byte));
    const auto result = function(argument<Parameters>(lines[order.begin()[At]])...);
    std::putchar('\n');
    write(result);
    std::fputs("\n\x1Eresult\n", stdout);
    // What `cout` still holds must not come after the result.
    std::fflush(stdout);
    std::_Exit(0);
}

template <class Result, class... Parameters> void call(Result (*function)(Parameters...), std::initializer_list<int> order) {
    run<Parameters...>(function, order, std::index_sequence_for<Parameters...>{});
}

template <class Result, class Class, class... Parameters> void call(Result (Class::*method)(Parameters...), std::initializer_list<int> order) {
    const auto function = [method](auto &...values) { return ((new Class())->*method)(values...); };
    run<Parameters...>(function, order, std::index_sequence_for<Parameters...>{});
}

}  // namespace upsolve
