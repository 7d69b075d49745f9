#pragma once

// How a moment is chosen and printed. Bad input is put into words, because left alone it would blind a
// watcher and make a level look safe.

namespace wary::detail {

/// Each `..._fault` is empty when all is well.
[[nodiscard]] inline std::string clock_fault(double seconds, float step_seconds) {
    if (!is_time_step(step_seconds)) return "step_seconds must be finite and above 0";
    if (!is_finite(seconds) || seconds <= 0) return "the time to run must be finite and above 0";
    return seconds / wide(step_seconds) > 1e6 ? "it would take more than a million steps" : "";
}

template <class Pose>
[[nodiscard]] std::string track_fault(const Track<Pose>& track) {
    float previous = 0;
    for (const Timed<Pose>& key : track.keys) {
        if (!detail::is_finite(key.seconds) || key.seconds < previous) {
            return "track must have finite times, in order from 0";
        }
        previous = key.seconds;
    }
    return track.keys.empty() ? "track has no keys" : "";
}

[[nodiscard]] inline std::string watcher_fault(std::size_t watcher, const std::string& fault) {
    return "watcher " + std::to_string(watcher) + ": " + fault;
}

[[nodiscard]] inline std::string look_fault(std::size_t watcher, const Sighting& sighting) {
    return detail::watcher_fault(watcher, std::string("bad ") + wary::name(sighting.bad_input));
}

template <class Vec>
[[nodiscard]] std::string scene_fault(const Scene<Vec>& scene) {
    for (std::size_t i = 0; i < scene.watchers.size(); ++i) {
        const auto& watcher = scene.watchers[i];
        std::optional<Problem> problem = wary::validate(watcher.senses);
        if (!problem && watcher.camera) problem = wary::validate(*watcher.camera);
        const std::string fault =
            problem ? std::string(problem->path) + " " + problem->rule : detail::track_fault(watcher.track);
        if (!fault.empty()) return detail::watcher_fault(i, fault);
    }
    return scene.watchers.empty() ? "the scene has no watchers" : "";
}

[[nodiscard]] inline Moment no_answer(const std::string& fault) {
    Moment moment;
    moment.fault = fault;
    return moment;
}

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

namespace wary {

template <class Test>
Moment Timeline::find(std::optional<std::size_t> watcher, Test test) const {
    if (!fault.empty()) return detail::no_answer(fault);
    if (watcher.value_or(0) >= nearest_misses.size()) return detail::no_answer("there is no such watcher");
    for (const Entry& entry : entries) {
        if ((!watcher || *watcher == entry.when.watcher) && test(entry)) return entry.when;
    }
    if (watcher) return nearest_misses[*watcher];
    Moment nearest = detail::no_miss();
    for (const Moment& miss : nearest_misses) {
        if (detail::is_nearer_miss(miss.level, miss.why, nearest)) nearest = miss;
    }
    return nearest;
}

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
    if (moment.start_seconds != 0) text += " from " + rounded(moment.start_seconds) + " s on its track";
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

/// One line for each entry.
inline std::ostream& operator<<(std::ostream& out, const Timeline& timeline) {
    if (!timeline.fault.empty()) return out << detail::no_answer(timeline.fault) << '\n';
    for (const Timeline::Entry& entry : timeline.entries) out << entry.events << " at " << entry.when << '\n';
    return timeline.entries.empty() ? out << "nothing happened\n" : out;
}

}  // namespace wary
