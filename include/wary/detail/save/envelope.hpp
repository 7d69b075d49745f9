#pragma once

// What surrounds every save:
//
//   "WARY"  u16 version  u8 kind  u8 vector type  u32 payload size  payload  u32 CRC-32 of all before it

#include <wary/detail/save/archive.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace wary::detail {

enum class SaveKind : std::uint8_t {
    threat = 1,
    camera = 2,
    awareness = 3,
    melee = 4,
    slot_claim = 5,
    crowd = 6,
    observer = 7,
    guard = 8
};

struct SaveType {
    SaveKind kind{};
    std::uint8_t vector = 0;  ///< 16 times the dimensions, plus the bytes in a scalar; 0 for none
};

template <class Record>
struct SaveTypeOf : SaveType {
    using InFormat1 = Record;
};

template <class Vec>
[[nodiscard]] constexpr SaveType save_type(SaveKind kind) noexcept {
    return {kind, static_cast<std::uint8_t>(16 * dimensions<Vec> + int{sizeof(typename Vec::value_type)})};
}

inline constexpr std::array<std::uint8_t, 4> save_magic{'W', 'A', 'R', 'Y'};
inline constexpr std::size_t save_header_size = 12;
inline constexpr std::size_t save_checksum_size = 4;

/// The CRC-32 of zip and PNG.
[[nodiscard]] inline std::uint32_t checksum(Span<const std::uint8_t> bytes) noexcept {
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

struct SaveHeader {
    std::uint16_t version = save_version;
    std::uint8_t kind = 0;
    std::uint8_t vector = 0;
    std::uint32_t payload_size = 0;

    void transfer(Archive& archive) { archive.integers(version, kind, vector, payload_size); }
};

[[nodiscard]] inline std::vector<std::uint8_t> seal(SaveType type, std::uint16_t version,
                                                    Span<const std::uint8_t> payload) {
    std::vector<std::uint8_t> bytes(save_magic.begin(), save_magic.end());
    Archive archive(&bytes);
    SaveHeader{version, static_cast<std::uint8_t>(type.kind), type.vector,
               static_cast<std::uint32_t>(payload.size())}
        .transfer(archive);
    bytes.insert(bytes.end(), payload.begin(), payload.end());
    std::uint32_t crc = detail::checksum(bytes);
    archive.integers(crc);
    return bytes;
}

/// For bytes that are long enough to hold one.
[[nodiscard]] inline SaveHeader header_of(Span<const std::uint8_t> bytes) {
    SaveHeader header;
    Archive archive({bytes.data() + save_magic.size(), save_header_size - save_magic.size()});
    header.transfer(archive);
    return header;
}

[[nodiscard]] inline std::optional<LoadError> inspect(SaveType type, Span<const std::uint8_t> bytes) {
    const std::size_t magic_size = lesser(bytes.size(), save_magic.size());
    if (!std::equal(bytes.begin(), bytes.begin() + magic_size, save_magic.begin())) {
        return LoadError::not_a_save;
    }
    if (bytes.size() < save_header_size + save_checksum_size) return LoadError::truncated;

    const SaveHeader header = header_of(bytes);
    const std::size_t summed = bytes.size() - save_checksum_size;
    if (header.version > save_version) return LoadError::newer_version;
    if (summed - save_header_size < header.payload_size) return LoadError::truncated;

    std::uint32_t crc = 0;
    Archive({bytes.data() + summed, save_checksum_size}).integers(crc);
    if (header.version == 0 || summed - save_header_size != header.payload_size ||
        crc != checksum({bytes.data(), summed})) {
        return LoadError::corrupt;
    }
    if (header.kind != static_cast<std::uint8_t>(type.kind) || header.vector != type.vector) {
        return LoadError::wrong_type;
    }
    return std::nullopt;
}

/// A reader for bytes that have passed `inspect`.
[[nodiscard]] inline Archive payload_of(Span<const std::uint8_t> bytes) {
    const SaveHeader header = header_of(bytes);
    return Archive({bytes.data() + save_header_size, header.payload_size}, header.version);
}

}  // namespace wary::detail
