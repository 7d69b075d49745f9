#pragma once

#include <cstdint>
#include <random>

/// Seeded numbers that are the same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    float between(float low, float high) {
        return low + (high - low) * (static_cast<float>(engine_() >> 8U) * 0x1p-24f);
    }

    /// From 0 to count - 1.
    std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(engine_() % count); }

    bool one_in(std::size_t count) { return below(count) == 0; }

    /// Within a square or cube about the origin.
    template <class Vec>
    Vec point(float half_size) {
        Vec result(0);
        for (int axis = 0; axis < Vec::length(); ++axis) result[axis] = between(-half_size, half_size);
        return result;
    }

private:
    std::mt19937 engine_;
};
