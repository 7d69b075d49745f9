#pragma once

// The files under tests/data/save_v1 were written by release 0.1.0. They are never written again, and every
// release must open them.

#include <cstdint>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

inline std::vector<std::uint8_t> fixture(const std::string& name) {
    std::ifstream file(WARY_TEST_DATA "/save_v1/" + name + ".wary", std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}
