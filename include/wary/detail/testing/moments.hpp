#pragma once

// How a moment is chosen and printed.

namespace wary::detail {

[[nodiscard]] inline Moment no_answer(const std::string& fault) { return {{}, 0, {}, 0, {}, 0, fault}; }

[[nodiscard]] inline std::string look_fault(std::size_t watcher, BadInput input) {
    return "watcher " + std::to_string(watcher) + ": bad " + wary::name(input);
}

/// Any look is a nearer miss than this.
[[nodiscard]] inline Moment no_miss() { return {{}, 0, {}, -1}; }

/// By the meter, then by how far the look got, then by distance. `look` is a `Sighting` or an `Explanation`.
template <class Look>
[[nodiscard]] bool is_nearer_miss(float level, const Look& look, const Moment& than) noexcept {
    if (level != than.level) return level > than.level;
    if (look.verdict == than.why.verdict) return look.distance < than.why.distance;
    for (const Verdict stage : {Verdict::seen, Verdict::too_faint, Verdict::blocked, Verdict::out_of_view}) {
        if (look.verdict == stage || than.why.verdict == stage) return look.verdict == stage;
    }
    return look.verdict == Verdict::out_of_range;
}

}  // namespace wary::detail

namespace wary {

inline Moment Timeline::first(Alert alert, std::optional<std::size_t> watcher) const {
    const auto reaches = [alert](const AwarenessEvents& events) {
        if (alert == Alert::unaware) return events.calmed || events.gave_up;
        if (alert == Alert::detected) return events.detected || events.reacquired;
        return alert == Alert::suspicious ? events.became_suspicious : events.search_began;
    };
    return first(reaches, watcher);
}

inline Moment Timeline::first(const std::function<bool(const AwarenessEvents&)>& event,
                              std::optional<std::size_t> watcher) const {
    if (!fault.empty()) return detail::no_answer(fault);
    const auto is_asked = [&](const Moment& when) { return !watcher || *watcher == when.watcher; };
    const auto answers = [&](const Entry& entry) { return is_asked(entry.when) && event(entry.events); };
    const auto found = std::find_if(entries.begin(), entries.end(), answers);
    if (found != entries.end()) return found->when;
    Moment nearest = detail::no_miss();
    for (const Moment& miss : nearest_misses) {
        if (is_asked(miss) && detail::is_nearer_miss(miss.level, miss.why, nearest)) nearest = miss;
    }
    if (!later || std::any_of(later->begin(), later->end(), answers))
        nearest.horizon_seconds = horizon_seconds;
    return nearest.level < 0 ? detail::no_answer("there is no such watcher") : nearest;
}

inline std::ostream& operator<<(std::ostream& out, Never kind) {
    return out << (kind.is_proven ? "never" : "past the horizon");
}

inline std::ostream& operator<<(std::ostream& out, TimeRange range) {
    return out << "between " << wary::to_text(range.low) << " and " << wary::to_text(range.high) << " s";
}

/// "2.85 s (watcher 0, level 1: seen at distance 8 in zone 0, light 0.3, 0.351 a second)"
inline std::ostream& operator<<(std::ostream& out, const Moment& moment) {
    if (!moment.fault.empty()) return out << "no answer (" << moment.fault << ")";
    const auto rounded = [](auto number) { return detail::number_text(double{number}, false, 4); };
    const Explanation& why = moment.why;
    std::string text = "never";
    if (moment.horizon_seconds) text = "not within " + rounded(*moment.horizon_seconds) + " s";
    text = moment.seconds ? rounded(*moment.seconds) + " s (" : text + " (nearest miss: ";
    text += "watcher " + std::to_string(moment.watcher);
    if (moment.start_seconds != 0) text += ", arriving at " + rounded(moment.start_seconds) + " s";
    text += ", level " + rounded(moment.level) + ": ";
    if (moment.sense != Sense::sight)
        return out << text << (moment.sense == Sense::hearing ? "a noise)" : "told)");

    text += wary::name(why.verdict) + (" at distance " + rounded(why.distance));
    if (why.zone < 0) return out << text << ")";
    text += " in zone " + std::to_string(why.zone);
    const auto add = [&](const char* label, float by) { text += by == 1 ? "" : label + rounded(by); };
    add(", zone sensitivity ", why.zone_sensitivity);
    add(", light ", why.factors.light);
    add(", stance ", why.factors.stance);
    add(", motion ", why.factors.motion);
    add(", disguise ", why.factors.disguise);
    add(", eye sensitivity ", why.factors.sensitivity);
    if (why.factors.clarity_measured) add(", clarity ", why.factors.clarity);
    add(", alarm ", why.alarm);
    return out << text << (why.rate > 0 ? ", " + rounded(why.rate) + " a second)" : ")");
}

/// One line for each entry.
inline std::ostream& operator<<(std::ostream& out, const Timeline& timeline) {
    if (!timeline.fault.empty()) return out << detail::no_answer(timeline.fault) << '\n';
    for (const Timeline::Entry& entry : timeline.entries) out << entry.events << " at " << entry.when << '\n';
    return timeline.entries.empty() ? out << "nothing happened\n" : out;
}

}  // namespace wary
