#pragma once

// The answer to "when?", made so that a test cannot pass by accident.

#include <wary/testing/values.hpp>

#include <cstddef>
#include <optional>
#include <ostream>
#include <string>

namespace wary {

/// When something first happened, and why. If it never did, the other fields describe the nearest miss.
struct Moment {
    std::optional<double> seconds{};  ///< empty for never
    std::size_t watcher = 0;          ///< his index in the scene
    Sense sense = Sense::sight;       ///< what brought it about: `hearing` for a noise
    float level = 0;                  ///< of his meter
    Explanation why{};                ///< of his last look
    double start_seconds = 0;         ///< how far along his track the watcher was when the clock started
    std::string fault{};              ///< what was wrong with the input. With one, every comparison is false.
};

struct Never {};
inline constexpr Never never{};

/// Made by `between`.
struct TimeRange {
    double low = 0;
    double high = 0;
};

/// For `moment == between(3, 5)`. Both ends are included.
[[nodiscard]] constexpr TimeRange between(double low_seconds, double high_seconds) noexcept {
    return {low_seconds, high_seconds};
}

// Never is not a long time: it is neither more nor less than any number of seconds.
// clang-format off
[[nodiscard]] inline bool operator==(const Moment& m, Never /*never*/) { return !m.seconds && m.fault.empty(); }
[[nodiscard]] inline bool operator!=(const Moment& m, Never /*never*/) { return m.seconds.has_value(); }
[[nodiscard]] inline bool operator<(const Moment& m, double seconds) { return m.seconds && *m.seconds < seconds; }
[[nodiscard]] inline bool operator>(const Moment& m, double seconds) { return m.seconds && *m.seconds > seconds; }
[[nodiscard]] inline bool operator<=(const Moment& m, double seconds) { return m.seconds && *m.seconds <= seconds; }
[[nodiscard]] inline bool operator>=(const Moment& m, double seconds) { return m.seconds && *m.seconds >= seconds; }
[[nodiscard]] inline bool operator==(const Moment& m, TimeRange range) { return m >= range.low && m <= range.high; }
// clang-format on

inline std::ostream& operator<<(std::ostream& out, Never /*never*/) { return out << "never"; }

inline std::ostream& operator<<(std::ostream& out, TimeRange range) {
    return out << "between " << wary::to_text(range.low) << " and " << wary::to_text(range.high) << " s";
}

/// "2.85 s (watcher 0, level 1: seen at distance 8 in zone 0, light 0.3, 0.351 a second)". A factor of 1 is
/// left out.
inline std::ostream& operator<<(std::ostream& out, const Moment& moment) {
    if (!moment.fault.empty()) return out << "no answer (" << moment.fault << ")";
    const auto rounded = [](auto number) {
        return detail::number_text(static_cast<double>(number), false, 4);
    };
    const Explanation& why = moment.why;
    std::string text = moment.seconds ? rounded(*moment.seconds) + " s (" : "never (nearest miss: ";
    text += "watcher " + std::to_string(moment.watcher);
    if (moment.start_seconds != 0) text += " from " + rounded(moment.start_seconds) + " s on his track";
    text += ", level " + rounded(moment.level) + ": ";
    if (moment.sense == Sense::hearing) return out << text << "a noise)";

    text += wary::name(why.verdict) + (" at distance " + rounded(why.distance));
    if (why.zone >= 0) {
        text += " in zone " + std::to_string(why.zone);
        const auto add = [&](const char* label, float factor) {
            if (factor != 1) text += label + rounded(factor);
        };
        add(", zone sensitivity ", why.zone_sensitivity);
        add(", light ", why.factors.light);
        add(", stance ", why.factors.stance);
        add(", motion ", why.factors.motion);
        add(", disguise ", why.factors.disguise);
        add(", eye sensitivity ", why.factors.sensitivity);
        if (why.factors.clarity_measured) add(", clarity ", why.factors.clarity);
        add(", alarm ", why.alarm);
    }
    if (why.rate > 0) text += ", " + rounded(why.rate) + " a second";
    return out << text << ")";
}

}  // namespace wary
