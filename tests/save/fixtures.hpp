#pragma once

// The files under tests/data/save_v* were written by the first release of each format. They are
// never written again, and every release must open them.

#include "support/test.hpp"

#include <wary/save.hpp>

#include <cstdint>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

inline std::vector<std::uint8_t> fixture(const std::string& name, int format = 1) {
    std::ifstream file(WARY_TEST_DATA "/save_v" + std::to_string(format) + "/" + name + ".wary",
                       std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// Changes a save's payload, and mends its checksum.
template <class Change>
std::vector<std::uint8_t> tampered(const std::vector<std::uint8_t>& bytes, Change&& change) {
    std::vector<std::uint8_t> payload(bytes.begin() + 12, bytes.end() - 4);
    change(payload);
    return detail::seal({bytes[6], bytes[7]}, bytes[4], payload);
}
