#pragma once

// Which look to show when nothing happened.

#include <wary/testing/moment.hpp>

namespace wary::detail {

/// How many of a look's tests the target failed to slip past.
[[nodiscard]] constexpr int stage_of(Verdict verdict) noexcept {
    switch (verdict) {
        case Verdict::seen: return 4;
        case Verdict::too_faint: return 3;
        case Verdict::blocked: return 2;
        case Verdict::out_of_view: return 1;
        default: return 0;
    }
}

/// By the meter, then by how far the look got, then by distance. `look` is a `Sighting` or an `Explanation`.
template <class Look>
[[nodiscard]] bool is_nearer_miss(float level, const Look& look, const Moment& than) noexcept {
    if (level != than.level) return level > than.level;
    const int lead = detail::stage_of(look.verdict) - detail::stage_of(than.why.verdict);
    return lead != 0 ? lead > 0 : look.distance < than.why.distance;
}

/// Any look is a nearer miss than this.
[[nodiscard]] inline Moment no_miss() {
    Moment moment;
    moment.level = -1;
    return moment;
}

}  // namespace wary::detail
