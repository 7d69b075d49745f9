#pragma once

#include <wary/detail/testing/faults.hpp>
#include <wary/detail/testing/miss.hpp>
#include <wary/testing/moment.hpp>

#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace wary {

/// All that happened in a trial. Ask about one watcher by his index, or by default about any.
struct Timeline {
    struct Entry {
        Moment when{};
        AwarenessEvents events{};
        Alert before = Alert::unaware;
        Alert after = Alert::unaware;
    };

    std::vector<Entry> entries{};          ///< in order of time, and then of watchers
    std::vector<Moment> nearest_misses{};  ///< one for each watcher
    std::string fault{};                   ///< what was wrong with the input; every answer carries it

    /// When he first came to an alert: `first(Alert::detected)`. For `unaware`, when he first came back to
    /// it.
    [[nodiscard]] Moment first(Alert alert, std::optional<std::size_t> watcher = {}) const {
        return find(watcher, [alert](const Entry& entry) {
            // One step can take him through suspicion and past it.
            return (entry.after == alert && entry.before != alert) ||
                   (alert == Alert::suspicious && entry.events.became_suspicious);
        });
    }

    /// When an event first fired: `first(&AwarenessEvents::sight_lost)`.
    [[nodiscard]] Moment first(bool AwarenessEvents::* event, std::optional<std::size_t> watcher = {}) const {
        return find(watcher, [event](const Entry& entry) { return entry.events.*event; });
    }

private:
    template <class Test>
    [[nodiscard]] Moment find(std::optional<std::size_t> watcher, Test test) const {
        if (!fault.empty()) return detail::no_answer(fault);
        if (watcher.value_or(0) >= nearest_misses.size())
            return detail::no_answer("there is no such watcher");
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
};

/// One line for each entry.
inline std::ostream& operator<<(std::ostream& out, const Timeline& timeline) {
    if (!timeline.fault.empty()) return out << detail::no_answer(timeline.fault) << '\n';
    for (const Timeline::Entry& entry : timeline.entries) out << entry.events << " at " << entry.when << '\n';
    return timeline.entries.empty() ? out << "nothing happened\n" : out;
}

}  // namespace wary
