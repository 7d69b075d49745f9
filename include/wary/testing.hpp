#pragma once

// The test kit: trials, and maps of where a level is safe. Both play a real `Crowd`, in any test framework.

#include <wary/crowd.hpp>
#include <wary/testing/values.hpp>

#include <functional>
#include <memory>

namespace wary {

template <class Value>
struct Timed {
    float seconds = 0;
    Value value{};
};

/// An `Eye` or a `Target` over time. Between two keys it moves in a straight line and turns the short way,
/// both at an even speed. Its other fields change at the keys. It converts from one pose, which stays put.
template <class Pose>
struct Track {
    std::vector<Timed<Pose>> keys{};  ///< In order of time; two at the same time make a jump.

    Track() = default;
    Track(std::initializer_list<Timed<Pose>> list) : keys(list) {}

    template <class Still, class = std::enable_if_t<std::is_convertible_v<const Still&, Pose>>>
    Track(const Still& pose) : keys{Timed<Pose>{0, pose}} {}
};

/// A copy of some boxes, or of any occlusion query. The default is open air.
template <class Vec>
class AnyQuery {
public:
    AnyQuery() = default;
    AnyQuery(std::initializer_list<Box<Vec>> boxes) : AnyQuery(std::vector<Box<Vec>>(boxes)) {}

    template <class Source>
    AnyQuery(const Source& source) {
        if constexpr (std::is_convertible_v<const Source&, Span<const Box<Vec>>>) {
            const std::vector<Box<Vec>> boxes(std::begin(source), std::end(source));
            ask_ = [boxes](const Ray<Vec>& ray) { return RayAnswer{BoxQuery<Vec>(boxes)(ray)}; };
        } else {
            ask_ = [own = source](const Ray<Vec>& ray) mutable { return detail::ask(own, ray); };
        }
    }

    [[nodiscard]] RayAnswer operator()(const Ray<Vec>& ray) const { return ask_ ? ask_(ray) : RayAnswer{}; }

private:
    std::function<RayAnswer(const Ray<Vec>&)> ask_;
};

/// Stands in for the engine that moves guards. Its speeds are lengths a second, and suit metres.
template <class Vec>
struct Walker {
    float walk_speed = 1.4f;
    float run_speed = 4;             ///< For a chase or a fight.
    Angle turn_rate = degrees(360);  ///< How far a guard turns each second.
    /// Gives the next point on the way, or nothing if there is none. Without it, walls stop a guard.
    std::function<std::optional<Vec>(const Vec& from, const Vec& goal)> path{};
};

template <class Vec>
struct Scene {
    /// An observer who keeps to a track, whatever it notices.
    struct Watcher {
        Senses senses{};
        Track<Eye<Vec>> track{};                ///< It starts again at its last key.
        std::optional<CameraProfile> camera{};  ///< Makes it a camera, with the track as its mount.
    };

    std::vector<Watcher> watchers{};  ///< They join the crowd in order, with the highest tuning ids.
    AnyQuery<Vec> walls{};
    /// Add guards and cameras here, or assign your game's own crowd. This one looks in every frame.
    Crowd<Vec> crowd{Senses{}, CrowdProfile{0, 0, 0}};
    TargetHandle thief{};  ///< A target in the crowd, whose place the thief takes. Otherwise one is added.
    Walker<Vec> walker{};
    /// Moves the guards after each update, in place of the walker. Each play has its own copy of it.
    std::function<void(Crowd<Vec>& crowd, float dt)> move{};
};

/// When something first happened, and why. If it did not, the other fields describe the nearest miss.
struct Moment {
    std::optional<double> seconds{};  ///< Empty if it did not happen.
    std::size_t watcher = 0;          ///< The index of the observer's handle.
    Sense sense = Sense::sight;       ///< What brought it about: `hearing` for a noise.
    float level = 0;                  ///< The level of the watcher's meter.
    Explanation why{};                ///< The watcher's last look at the thief.
    double start_seconds = 0;         ///< How long the scene had run when the thief arrived.
    std::string fault{};              ///< What was wrong with the input. With one, every comparison is false.
    std::optional<double> horizon_seconds{};  ///< Set if it did not happen in this time, but may later.
};

/// The two answers that are not a time. A moment equals at most one of them.
struct Never {
    bool is_proven = true;
};
inline constexpr Never never{};
inline constexpr Never past_horizon{false};

/// Made by `between`.
struct TimeRange {
    double low = 0;
    double high = 0;
};

/// For `moment == between(3, 5)`. Both ends are included.
[[nodiscard]] constexpr TimeRange between(double low_seconds, double high_seconds) noexcept {
    return {low_seconds, high_seconds};
}

[[nodiscard]] inline bool operator==(const Moment& m, Never kind) {
    return !m.seconds && m.fault.empty() && m.horizon_seconds.has_value() != kind.is_proven;
}

// Neither of those is a long time: it is neither more nor less than any number of seconds.
// clang-format off
[[nodiscard]] inline bool operator!=(const Moment& m, Never /*kind*/) { return m.seconds.has_value(); }
[[nodiscard]] inline bool operator<(const Moment& m, double seconds) { return m.seconds && *m.seconds < seconds; }
[[nodiscard]] inline bool operator>(const Moment& m, double seconds) { return m.seconds && *m.seconds > seconds; }
[[nodiscard]] inline bool operator<=(const Moment& m, double seconds) { return m.seconds && *m.seconds <= seconds; }
[[nodiscard]] inline bool operator>=(const Moment& m, double seconds) { return m.seconds && *m.seconds >= seconds; }
[[nodiscard]] inline bool operator==(const Moment& m, TimeRange range) { return m >= range.low && m <= range.high; }
// clang-format on

inline std::ostream& operator<<(std::ostream& out, Never kind) {
    return out << (kind.is_proven ? "never" : "past the horizon");
}

inline std::ostream& operator<<(std::ostream& out, TimeRange range) {
    return out << "between " << wary::to_text(range.low) << " and " << wary::to_text(range.high) << " s";
}

/// "2.85 s (watcher 0, level 1: seen at distance 8 in zone 0, light 0.3, 0.351 a second)"
inline std::ostream& operator<<(std::ostream& out, const Moment& moment) {
    if (!moment.fault.empty()) return out << "no answer (" << moment.fault << ")";
    const auto rounded = [](auto number) { return detail::number_text(double(number), false, 4); };
    const Explanation& why = moment.why;
    std::string text = moment.seconds ? rounded(*moment.seconds) + " s" : "never";
    if (moment.horizon_seconds) text = "not within " + rounded(*moment.horizon_seconds) + " s";
    text += (moment.seconds ? " (watcher " : " (nearest miss: watcher ") + std::to_string(moment.watcher);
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

namespace detail {

[[nodiscard]] inline Moment no_answer(const std::string& fault) { return {{}, 0, {}, 0, {}, 0, fault}; }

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

}  // namespace detail

/// What the watchers made of the thief and the noises. Ask about any, or about one by its index.
struct Timeline {
    struct Entry {
        Moment when{};
        AwarenessEvents events{};
    };

    std::vector<Entry> entries{};          ///< In order of time, up to the horizon.
    std::vector<Moment> nearest_misses{};  ///< One for each watcher.
    std::string fault{};                   ///< What was wrong with the input; every answer carries it.
    double seconds = 0;                    ///< The horizon.
    /// All that happens after the horizon, up to where the scene only repeats itself, if that is known.
    std::optional<std::vector<Entry>> later{};

    /// When a watcher first came to an alert, or came back to `unaware`: `first(Alert::detected)`.
    [[nodiscard]] Moment first(Alert alert, std::optional<std::size_t> watcher = {}) const {
        const auto reaches = [alert](const AwarenessEvents& events) {
            if (alert == Alert::unaware) return events.calmed || events.gave_up;
            if (alert == Alert::detected) return events.detected || events.reacquired;
            return alert == Alert::suspicious ? events.became_suspicious : events.search_began;
        };
        return first(reaches, watcher);
    }

    /// When an event first fired: `first(&AwarenessEvents::sight_lost)`. It also takes a test of the events.
    [[nodiscard]] Moment first(const std::function<bool(const AwarenessEvents&)>& event,
                               std::optional<std::size_t> watcher = {}) const {
        if (!fault.empty()) return detail::no_answer(fault);
        const auto is_asked = [&](const Moment& when) { return !watcher || *watcher == when.watcher; };
        const auto answers = [&](const Entry& entry) { return is_asked(entry.when) && event(entry.events); };
        const auto found = std::find_if(entries.begin(), entries.end(), answers);
        if (found != entries.end()) return found->when;
        Moment nearest = detail::no_miss();
        for (const Moment& miss : nearest_misses) {
            if (is_asked(miss) && detail::is_nearer_miss(miss.level, miss.why, nearest)) nearest = miss;
        }
        if (!later || std::any_of(later->begin(), later->end(), answers)) nearest.horizon_seconds = seconds;
        return nearest.level < 0 ? detail::no_answer("there is no such watcher") : nearest;
    }
};

/// One line for each entry.
inline std::ostream& operator<<(std::ostream& out, const Timeline& timeline) {
    if (!timeline.fault.empty()) return out << detail::no_answer(timeline.fault) << '\n';
    for (const Timeline::Entry& entry : timeline.entries) out << entry.events << " at " << entry.when << '\n';
    return timeline.entries.empty() ? out << "nothing happened\n" : out;
}

template <class Vec>
struct TrialOptions {
    float seconds = 60;  ///< The horizon.
    /// Each is a stone, unless its `source` is the id of the thief or of another target.
    std::vector<Timed<Noise<Vec>>> noises{};
    float step_seconds = 1 / 60.f;  ///< Every time in the timeline is the end of a step.
    double start_seconds = 0;  ///< How long the scene runs before the thief arrives and the clock starts.
};

/// The thief may be a position, a `Target` or a track of them, and stays at the last key.
template <class Vec>
[[nodiscard]] Timeline run_trial(const Scene<Vec>& scene, const detail::NotDeduced<Track<Target<Vec>>>& thief,
                                 const detail::NotDeduced<TrialOptions<Vec>>& options = {});

struct SafetyOptions {
    float horizon_seconds = 30;
    /// At least 0.001. Once one arrival is caught, the others are played in frames of this length, to look
    /// for a worse one. All else is played at 60 frames a second, or in these frames if they are shorter.
    float step_seconds = 0.1f;
};

/// A rectangle of cells. In 3D it may lie in any plane.
template <class Vec>
struct MapGrid {
    Vec corner = detail::Zero<Vec>();
    Vec across = detail::Zero<Vec>();  ///< The whole edge along which the columns are counted.
    Vec down = detail::Zero<Vec>();    ///< The same for the rows.
    std::size_t columns = 100;
    std::size_t rows = 100;

    /// The centre of a cell.
    [[nodiscard]] Vec point(std::size_t column, std::size_t row) const noexcept {
        const auto x = detail::widen(across) * ((double(column) + 0.5) / double(columns));
        const auto y = detail::widen(down) * ((double(row) + 0.5) / double(rows));
        return detail::narrow<Vec>(detail::widen(corner) + x + y);
    }
};

inline constexpr std::size_t max_map_cells = 1'000'000;

}  // namespace wary

#include <wary/detail/testing/play.hpp>

namespace wary {

/// How long a target can stand in one place before it is detected, at the worst moment to arrive.
template <class Vec>
[[nodiscard]] Moment safety_at(const Scene<Vec>& scene, const detail::NotDeduced<Target<Vec>>& target,
                               const SafetyOptions& options = {}) {
    return detail::Survey<Vec>(scene, options).safety_of(target);
}

/// `safety_at` for the centre of each cell. It keeps a copy of the scene.
template <class Vec>
class SafetyMap {
public:
    /// Gives the target who stands at a point: with the light there, say, or put down on the floor.
    using TargetAt = std::function<Target<Vec>(const Vec&)>;

    /// No cell is computed yet. Without `target_at`, the target is a plain point.
    SafetyMap(const Scene<Vec>& scene, const MapGrid<Vec>& grid, TargetAt target_at = {},
              const SafetyOptions& options = {})
        : survey_(scene, options), grid_(grid), target_at_(std::move(target_at)) {
        if (double(grid.columns) * double(grid.rows) <= max_map_cells) size_ = grid.columns * grid.rows;
    }

    /// Computes up to `cells` more, row by row; by default all. Returns whether the map is complete.
    bool compute(std::size_t cells = ~std::size_t{0}) {
        for (; cells > 0 && computed() < size_; --cells) {
            const Vec point = grid_.point(computed() % grid_.columns, computed() / grid_.columns);
            cells_.push_back(survey_.safety_of(target_at_ ? target_at_(point) : Target<Vec>(point)));
        }
        return computed() == size_;
    }

    /// How many cells are done.
    [[nodiscard]] std::size_t computed() const noexcept { return cells_.size(); }
    [[nodiscard]] const MapGrid<Vec>& grid() const noexcept { return grid_; }

    /// A cell that is off the grid or not yet computed has a `fault`, and so do all of too large a map.
    [[nodiscard]] Moment at(std::size_t column, std::size_t row) const {
        if (column >= grid_.columns || row >= grid_.rows) return detail::no_answer("there is no such cell");
        if (size_ == 0) return detail::no_answer("a map may have at most 1000000 cells");
        const std::size_t index = row * grid_.columns + column;
        return index < computed() ? cells_[index] : detail::no_answer("the cell is not computed yet");
    }

private:
    detail::Survey<Vec> survey_;
    MapGrid<Vec> grid_;
    std::size_t size_ = 0;  ///< It is 0 for too large a map.
    TargetAt target_at_;
    std::vector<Moment> cells_;
};

}  // namespace wary
