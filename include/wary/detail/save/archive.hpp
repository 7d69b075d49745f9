#pragma once

// Values as little-endian bytes. A type lists its fields once, in a `transfer` function that serves
// both the writer and the reader, so the two cannot disagree.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace wary::detail {

class Archive {
public:
    explicit Archive(std::vector<std::uint8_t>* output) noexcept : output_(output) {}
    explicit Archive(Span<const std::uint8_t> input, std::uint16_t version = save_version) noexcept
        : input_(input), version_(version) {}

    /// The format of the bytes. Only the newest is ever written.
    [[nodiscard]] std::uint16_t version() const noexcept { return version_; }
    [[nodiscard]] std::optional<LoadError> error() const noexcept { return error_; }
    [[nodiscard]] bool is_at_end() const noexcept { return position_ == input_.size(); }

    /// Only reading can fail.
    [[nodiscard]] bool has_failed() const noexcept { return output_ == nullptr && error_.has_value(); }

    /// The first failure is kept.
    void require(bool condition, LoadError error = LoadError::corrupt) noexcept {
        if (!condition && !error_) error_ = error;
    }

    template <class... Unsigned>
    void integers(Unsigned&... values) {
        (integer(values), ...);
    }

    template <class... Flag>
    void flags(Flag&... values) {
        (choice(values, true), ...);
    }

    /// An enum numbered from 0 to `last`.
    template <class Enum>
    void choice(Enum& value, Enum last) {
        auto byte = static_cast<std::uint8_t>(value);
        integer(byte);
        require(byte <= static_cast<std::uint8_t>(last));
        // The analyser cannot tell that the byte is within the enum once the last line has passed.
        if (!error_) value = static_cast<Enum>(byte);  // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
    }

    /// Whatever the caller put there. Platforms disagree on the bits of a NaN, so all are written alike.
    template <class... Real>
    void any_reals(Real&... values) {
        (real(values), ...);
    }

    template <class Real>
    void within(Real& value, double low, double high) {
        real(value);
        require(detail::is_finite(value) && static_cast<double>(value) >= low &&
                static_cast<double>(value) <= high);
    }

    /// Finite, and not negative.
    template <class... Real>
    void amounts(Real&... values) {
        (within(values, 0, 1e100), ...);
    }

    template <class Vec>
    void any_vector(Vec& vector) {
        for (int axis = 0; axis < dimensions<Vec>; ++axis) real(vector[axis]);
    }

    template <class... Vec>
    void finite_vectors(Vec&... vectors) {
        ((any_vector(vectors), require(detail::all_finite(vectors))), ...);
    }

    /// Items are added as they are read, so a false count can claim no memory.
    template <class T, class Transfer>
    void list(std::vector<T>& items, std::size_t limit, Transfer&& transfer_item) {
        auto count = static_cast<std::uint32_t>(items.size());
        integer(count);
        require(count <= limit, LoadError::too_large);
        for (std::size_t i = 0; i < count && !has_failed(); ++i) {
            if (i == items.size()) items.emplace_back();
            transfer_item(items[i]);
        }
    }

    /// A count of one past the capacity stands for an overflowed list.
    template <class T, std::size_t Capacity, class Transfer>
    void list(FixedList<T, Capacity>& items, Transfer&& transfer_item) {
        auto count = static_cast<std::uint8_t>(items.size() + (items.overflowed() ? 1 : 0));
        integer(count);
        require(count <= Capacity + 1);
        for (std::size_t i = 0; i < count && !has_failed(); ++i) {
            if (i == items.size()) items.push_back({});
            if (i < Capacity) transfer_item(items[i]);
        }
    }

private:
    template <class Unsigned>
    void integer(Unsigned& value) {
        static_assert(std::is_unsigned_v<Unsigned>);
        if (output_ != nullptr) {
            for (std::size_t i = 0; i < sizeof value; ++i) {
                output_->push_back(static_cast<std::uint8_t>(value >> 8 * i));
            }
            return;
        }
        require(input_.size() - position_ >= sizeof value);
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < sizeof value && !error_; ++i) {
            bits |= std::uint64_t{input_[position_++]} << 8 * i;
        }
        value = static_cast<Unsigned>(bits);
    }

    template <class Real>
    void real(Real& value) {
        constexpr bool is_float = std::is_same_v<Real, float>;
        using Bits = std::conditional_t<is_float, std::uint32_t, std::uint64_t>;
        constexpr auto infinite = static_cast<Bits>(is_float ? 0x7F800000U : 0x7FF0000000000000U);
        const volatile auto original = detail::bit_cast<Bits>(value);
        Bits bits = original;
        if (static_cast<Bits>(bits << 1U) > static_cast<Bits>(infinite << 1U)) {
            bits = infinite | infinite >> 1U;
        }
        integer(bits);
        value = detail::bit_cast<Real>(bits);
    }

    std::vector<std::uint8_t>* output_ = nullptr;
    Span<const std::uint8_t> input_{};
    std::size_t position_ = 0;
    std::uint16_t version_ = save_version;
    std::optional<LoadError> error_;
};

}  // namespace wary::detail
