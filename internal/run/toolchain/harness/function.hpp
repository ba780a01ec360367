// Calls a function as LeetCode and Programmers do; see function.go. It is C++14, and includes little, since a
// function from Programmers must include for itself.
#include <cstdio>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace hop {

inline int peek() { return std::ungetc(std::getchar(), stdin); }

// Moves past the gaps between values, and returns the next character.
inline int skip() {
    while (peek() == ',' || peek() == '\n' || peek() == '\r') std::getchar();
    return peek();
}

inline void parse(std::string& value) {
    skip();
    std::getchar();
    for (int c; (c = std::getchar()) != '"' && c != EOF;) value += char(c == '\\' ? std::getchar() : c);
}

inline void parse(char& value) {
    std::string text;
    parse(text);
    value = text[0];
}

template <class T> void parse(T& value) {
    long long number = 0;
    skip();
    if (std::scanf("%lld", &number) == 1) value = T(number);
}

template <class T> void parse(std::vector<T>& values);

template <class T> void parseList(std::vector<T>& values) {
    skip();
    std::getchar();
    while (skip() != ']' && peek() != EOF) {
        T value{};
        parse(value);
        values.push_back(std::move(value));
    }
    std::getchar();
}

// A row of characters comes as a string, or as a list of them.
inline void parse(std::vector<char>& values) {
    if (skip() == '[') return parseList(values);
    std::string text;
    parse(text);
    values.assign(text.begin(), text.end());
}

template <class T> void parse(std::vector<T>& values) { parseList(values); }

inline std::string shown(bool value) { return value ? "true" : "false"; }
inline std::string shown(char value) { return std::string(1, value); }
inline std::string shown(const std::string& value) { return value; }
template <class T> std::string shown(const T& value) { return std::to_string(value); }

template <class T> std::string shown(const std::vector<T>& values) {
    const bool isGrid = std::is_class<T>::value && !std::is_same<T, std::string>::value;
    std::string text;
    for (size_t i = 0; i < values.size(); i++) text += (i == 0 ? "" : isGrid ? "\n" : "\x1f") + shown(T(values[i]));
    return text;
}

// A new object for one call. It is on the heap, since a Solution may hold large arrays.
template <class C> struct Fresh {
    C* object = new C();
    ~Fresh() { delete object; }
    C* operator->() { return object; }
};

template <class... Args, class Call, size_t... I> int serveCalls(Call call, std::index_sequence<I...>) {
    std::FILE* results = std::fopen("hop.results", "wb");
    int count;
    parse(count);
    while (skip() != EOF) {
        std::tuple<std::decay_t<Args>...> args;
        (void)std::initializer_list<int>{(parse(std::get<I>(args)), 0)...};  // braces keep them in order
        std::fprintf(results, "%s\n", shown(call(std::get<I>(args)...)).c_str());
    }
    return std::fclose(results);
}

template <class R, class... Args> int serve(R (*function)(Args...)) {
    return serveCalls<Args...>(function, std::index_sequence_for<Args...>());
}

template <class C, class... Args, class Method> int serveMethod(Method method) {
    auto call = [=](auto&... args) { return (Fresh<C>().object->*method)(args...); };
    return serveCalls<Args...>(call, std::index_sequence_for<Args...>());
}

template <class C, class R, class... Args> int serve(R (C::*method)(Args...)) { return serveMethod<C, Args...>(method); }

template <class C, class R, class... Args> int serve(R (C::*method)(Args...) const) {
    return serveMethod<C, Args...>(method);
}

}  // namespace hop
