// Calls HOP_FUNCTION as LeetCode and Programmers do. Standard input has the number of
// arguments, and then each on a line, in JSON. What the function prints goes to standard error.
#include <bits/stdc++.h>
using namespace std;

#include "main.cpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hop {

inline int peek() { return ungetc(getchar(), stdin); }

// Moves past the gaps between values, and returns the next character.
inline int skip() {
    while (peek() == ',' || peek() == '\n' || peek() == '\r') getchar();
    return peek();
}

inline void parse(std::string& value) {
    skip(), getchar();
    for (int c; (c = getchar()) != '"' && c != EOF;) value += char(c == '\\' ? getchar() : c);
}

inline void parse(char& value) {
    std::string text;
    parse(text);
    value = text[0];
}

inline void parse(std::vector<char>& values) {
    std::string text;
    parse(text);
    values.assign(text.begin(), text.end());
}

template <class T> void parse(T& value) {
    long long number = 0;
    if (skip(), scanf("%lld", &number) == 1) value = T(number);
}

template <class T> void parse(std::vector<T>& values) {
    for (skip(), getchar(); skip() != ']' && peek() != EOF;) parse(values.emplace_back());
    getchar();
}

inline std::string shown(bool value) { return value ? "true" : "false"; }
inline std::string shown(char value) { return std::string(1, value); }
inline std::string shown(const std::string& value) { return value; }
template <class T> std::string shown(const T& value) { return std::to_string(value); }

template <class T> std::string shown(const std::vector<T>& values) {
    const char* gap = std::is_class_v<T> && !std::is_same_v<T, std::string> ? "\n" : "\x1f";
    std::string text;
    for (size_t i = 0; i < values.size(); i++) text += (i > 0 ? gap : "") + shown(T(values[i]));
    return text;
}

template <class... Args, class Call> std::string callWith(Call call) {
    std::tuple<std::decay_t<Args>...> args;
    std::apply([](auto&... each) { (parse(each), ...); }, args);
    return shown(std::apply(call, args));
}

template <class R, class... Args> std::string call(R (*function)(Args...)) { return callWith<Args...>(function); }

template <class C, class R, class... Args> std::string call(R (C::*method)(Args...)) {
    return callWith<Args...>([=](auto&... args) { return (std::make_unique<C>().get()->*method)(args...); });
}

template <class C, class R, class... Args> std::string call(R (C::*method)(Args...) const) {
    return callWith<Args...>([=](auto&... args) { return (std::make_unique<C>().get()->*method)(args...); });
}

}  // namespace hop

int main() {
    FILE* results = fdopen(dup(1), "w");
    dup2(2, 1);
    int count;
    hop::parse(count);
    while (hop::skip() != EOF) fprintf(results, "%s\n", hop::call(HOP_FUNCTION).c_str());
    return fclose(results);
}
