#pragma once

#include <wary/core/config.hpp>

#include <array>  // std::data and std::size
#include <cstddef>
#include <type_traits>
#include <utility>

namespace wary {

/// A view of the caller's array, vector, or anything else with `data()` and `size()`. The items must
/// outlive it: Clang warns when they belong to a temporary container.
template <class T>
class WARY_DETAIL_VIEW Span {
public:
    constexpr Span() noexcept = default;
    constexpr Span(T* data, std::size_t size) noexcept : data_(data), size_(size) {}

    template <class Range, class Element = std::remove_pointer_t<decltype(std::data(std::declval<Range&>()))>,
              class = std::enable_if_t<std::is_same_v<const Element, const T> &&
                                       std::is_convertible_v<Element*, T*>>>
    constexpr Span(Range&& range) noexcept : Span(std::data(range), std::size(range)) {}

    [[nodiscard]] constexpr T* data() const noexcept { return data_; }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] constexpr T* begin() const noexcept { return data_; }
    [[nodiscard]] constexpr T* end() const noexcept { return data_ + size_; }
    [[nodiscard]] constexpr T& operator[](std::size_t index) const noexcept { return data_[index]; }

private:
    T* data_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace wary
