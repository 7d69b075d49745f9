#pragma once

// The two lists in wary's interface. Neither allocates.

#include <wary/detail/core/maths.hpp>

namespace wary {

/// A short list held in place, so that whatever contains it stays trivially copyable.
template <class T, std::size_t Capacity>
class FixedList {
    static_assert(Capacity < 256);

public:
    constexpr FixedList() noexcept = default;
    constexpr FixedList(std::initializer_list<T> items) noexcept {
        for (const T& item : items) push_back(item);
    }

    /// A full list keeps what it has and becomes `overflowed`, which wary reports as invalid.
    constexpr void push_back(const T& item) noexcept {
        if (size_ < Capacity) {
            items_[size_++] = item;
        } else {
            overflowed_ = true;
        }
    }

    /// Makes it empty, and no longer overflowed.
    constexpr void clear() noexcept { *this = FixedList(); }

    [[nodiscard]] constexpr bool overflowed() const noexcept { return overflowed_; }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }

    [[nodiscard]] constexpr T* data() noexcept { return items_.data(); }
    [[nodiscard]] constexpr T* begin() noexcept { return data(); }
    [[nodiscard]] constexpr T* end() noexcept { return data() + size_; }
    [[nodiscard]] constexpr T& operator[](std::size_t index) noexcept { return items_[index]; }

    [[nodiscard]] constexpr const T* data() const noexcept { return items_.data(); }
    [[nodiscard]] constexpr const T* begin() const noexcept { return data(); }
    [[nodiscard]] constexpr const T* end() const noexcept { return data() + size_; }
    [[nodiscard]] constexpr const T& operator[](std::size_t index) const noexcept { return items_[index]; }

private:
    std::uint8_t size_ = 0;
    bool overflowed_ = false;
    std::array<T, Capacity> items_{};
};

template <class T>
class Span;

namespace detail {

template <class T>
inline constexpr bool is_span = false;

template <class T>
inline constexpr bool is_span<Span<T>> = true;

/// Matches a temporary container, whose items die with the statement. `Range` is deduced from a `Range&&`.
template <class Range>
using IfTemporaryOwner = std::enable_if_t<!std::is_reference_v<Range> && !is_span<std::remove_const_t<Range>>,
                                          decltype(std::data(std::declval<Range&>()))>;

}  // namespace detail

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

    /// A view that is kept cannot be of a temporary container.
    template <class Range, class = detail::IfTemporaryOwner<Range>>
    Span& operator=(Range&& range) = delete;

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
