// Stands in for GCC's <bits/stdc++.h> where the compiler has none, as Apple's has not.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus >= 202002L && __has_include(<ranges>)
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

// GCC's __gcd, a habit of contestants, takes signed numbers. That of libc++ does not.
#if defined(_LIBCPP_VERSION) && __cplusplus >= 201703L
namespace std {
inline int __gcd(int a, int b) { return gcd(a, b); }
inline long __gcd(long a, long b) { return gcd(a, b); }
inline long long __gcd(long long a, long long b) { return gcd(a, b); }
}  // namespace std
#endif
