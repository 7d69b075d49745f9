#pragma once

#include <cstddef>
#include <vector>

namespace wary::detail {

template <class... Vectors>
[[nodiscard]] std::size_t heap_bytes(const Vectors&... vectors) noexcept {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

/// Starts loading an object that will be needed soon. A big crowd does not fit in the cache.
template <class T>
void prefetch([[maybe_unused]] const T& object) noexcept {
#ifdef __GNUC__
    const auto* const bytes = reinterpret_cast<const char*>(&object);
    for (std::size_t at = 0; at < sizeof(T); at += 64) __builtin_prefetch(bytes + at);
    __builtin_prefetch(bytes + sizeof(T) - 1);
#endif
}

/// Appends, growing by an eighth: doubling would leave up to half of a big crowd's memory unused.
template <class T>
void append(std::vector<T>& items, const typename std::vector<T>::value_type& item) {
    if (items.size() == items.capacity()) items.reserve(items.size() + items.size() / 8 + 16);
    items.push_back(item);
}

}  // namespace wary::detail
