#pragma once

// Vectors as unhelpful as an engine's can be: no operators, rubbish by default, and names that clash.

#include <wary/core.hpp>

namespace odd {

struct Upper {
    float X = 77;  // NOLINT(readability-identifier-naming): as in Unreal
    float Y = 77;  // NOLINT(readability-identifier-naming)

    Upper() = default;
    explicit Upper(int length) = delete;
    Upper(float y, float x) : X(x), Y(y) {}
};

/// It has no default constructor, and shows its coordinates only through traits.
class Closed {
public:
    explicit Closed(const std::array<double, 3>& axes) : axes_(axes) {}
    [[nodiscard]] std::array<double, 3> axes() const { return axes_; }

private:
    std::array<double, 3> axes_;
};

template <class T>
void distance(const T& a, const T& b) = delete;
template <class T>
void dot(const T& a, const T& b) = delete;
template <class T>
void direction(const T& v) = delete;
template <class T>
void is_zero(const T& v) = delete;

}  // namespace odd

template <>
struct wary::VectorTraits<odd::Closed> {
    static std::array<double, 3> read(const odd::Closed& v) { return v.axes(); }
    static odd::Closed make(double x, double y, double z) { return odd::Closed({x, y, z}); }
};
