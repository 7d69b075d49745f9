#pragma once

// Values as little-endian bytes. A type lists its fields once, in a `transfer` function that serves
// both the writer and the reader, so the two cannot disagree. Where an older format differs, `transfer`
// checks the version.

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

    [[nodiscard]] bool is_reading() const noexcept { return output_ == nullptr; }

    /// Only reading can fail.
    [[nodiscard]] bool has_failed() const noexcept { return output_ == nullptr && error_.has_value(); }

    /// The first failure is kept.
    void require(bool condition, LoadError error = LoadError::corrupt) noexcept {
        if (!condition && !error_) error_ = error;
    }

    /// Passes over fields of an older format that are of no use now.
    template <class... Field>
    void skip() noexcept {
        // A vector may be padded in memory, but not in a save.
        const std::size_t size =
            ((dimensions<Field> == 0 ? sizeof(Field) : dimensions<Field> * sizeof(ScalarOf<Field>)) + ...);
        require(input_.size() - position_ >= size);
        if (!error_) position_ += size;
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
        require(is_finite(value) && static_cast<double>(value) >= low && static_cast<double>(value) <= high);
    }

    /// Readings of a crowd's clock.
    template <class... Real>
    void times(Real&... values) {
        (within(values, -1e60, 1e60), ...);
    }

    /// Finite, and not negative.
    template <class... Real>
    void amounts(Real&... values) {
        (within(values, 0, 1e100), ...);
    }

    template <class... Vec>
    void any_vectors(Vec&... vectors) {
        (vector(vectors), ...);
    }

    template <class... Vec>
    void finite_vectors(Vec&... vectors) {
        ((vector(vectors), require(detail::all_finite(vectors))), ...);
    }

    /// Anything that has a `transfer`.
    template <class... Value>
    void values(Value&... all) {
        (transfer(*this, all), ...);
    }

    /// Items are added as they are read, so a false count can claim no memory.
    template <class T, class Transfer>
    void list(std::vector<T>& items, std::size_t limit, Transfer&& transfer_item, const T& blank = {}) {
        auto count = static_cast<std::uint32_t>(items.size());
        integer(count);
        require(count <= limit, LoadError::too_large);
        for (std::size_t i = 0; i < count && !has_failed(); ++i) {
            if (i == items.size()) items.push_back(blank);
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
    template <class Vec>
    void vector(Vec& value) {
        auto at = detail::coordinates(value);
        any_reals(at.x, at.y);
        if (dimensions<Vec> == 3) real(at.z);
        value = detail::make<Vec>(at);
    }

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
        const volatile auto original = bit_cast<Bits>(value);
        Bits bits = original;
        if (static_cast<Bits>(bits << 1U) > static_cast<Bits>(infinite << 1U)) {
            bits = infinite | infinite >> 1U;
        }
        integer(bits);
        value = bit_cast<Real>(bits);
    }

    std::vector<std::uint8_t>* output_ = nullptr;
    Span<const std::uint8_t> input_{};
    std::size_t position_ = 0;
    std::uint16_t version_ = save_version;
    std::optional<LoadError> error_;
};

// What surrounds every save:
//
//   "WARY"  u16 version  u8 kind  u8 vector type  u32 payload size  payload  u32 CRC-32 of all before it

struct SaveType {
    std::uint8_t kind = 0;
    std::uint8_t vector = 0;  ///< 0 for none.
};

template <class Vec>
inline constexpr std::uint8_t vector_code = 16 * dimensions<Vec> + int{sizeof(ScalarOf<Vec>)};

inline constexpr std::array<std::uint8_t, 4> save_magic{'W', 'A', 'R', 'Y'};

/// The CRC-32 of zip and PNG.
inline std::uint32_t checksum(Span<const std::uint8_t> bytes) noexcept {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < 256; ++byte) {
            std::uint32_t crc = byte;
            for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ ((crc & 1U) * 0xEDB88320U);
            remainders[byte] = crc;
        }
        return remainders;
    }();
    std::uint32_t crc = ~std::uint32_t{0};
    for (const std::uint8_t byte : bytes) crc = table[(crc ^ byte) & 0xFFU] ^ crc >> 8U;
    return ~crc;
}

inline std::vector<std::uint8_t> seal(SaveType type, std::uint16_t version,
                                      Span<const std::uint8_t> payload) {
    std::vector<std::uint8_t> bytes(save_magic.begin(), save_magic.end());
    Archive archive(&bytes);
    auto size = static_cast<std::uint32_t>(payload.size());
    archive.integers(version, type.kind, type.vector, size);
    bytes.insert(bytes.end(), payload.begin(), payload.end());
    std::uint32_t crc = checksum(bytes);
    archive.integers(crc);
    return bytes;
}

/// Returns a reader for the payload, or one that has failed.
inline Archive unseal(SaveType type, Span<const std::uint8_t> bytes) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t framing = header_size + sizeof(std::uint32_t);
    Archive in(bytes);
    const std::size_t magic_size = lesser(bytes.size(), save_magic.size());
    in.require(std::equal(bytes.begin(), bytes.begin() + magic_size, save_magic.begin()),
               LoadError::not_a_save);
    in.require(bytes.size() >= framing, LoadError::truncated);
    if (in.has_failed()) return in;

    SaveType found;
    std::uint16_t version = 0;
    std::uint32_t size = 0;
    std::uint32_t crc = 0;
    const std::size_t summed = bytes.size() - sizeof crc;
    in.skip<std::uint32_t>();
    in.integers(version, found.kind, found.vector, size);
    Archive({bytes.data() + summed, sizeof crc}).integers(crc);
    in.require(version <= save_version, LoadError::newer_version);
    in.require(bytes.size() - framing >= size, LoadError::truncated);
    in.require(version != 0 && bytes.size() - framing == size && crc == checksum({bytes.data(), summed}));
    in.require(found.kind == type.kind && found.vector == type.vector, LoadError::wrong_type);
    return in.has_failed() ? in : Archive({bytes.data() + header_size, size}, version);
}

}  // namespace wary::detail
