#pragma once

// The test kit: trials, and maps of where a level is safe. It works with any test framework, and is not meant
// for a game's frame, because it allocates.

#include <wary/testing/values.hpp>

#include <functional>
#include <vector>

namespace wary {

// Scenes say who watches, how they move, and what is in the way.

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
            ask_ = [boxes = std::vector<Box<Vec>>(std::begin(source), std::end(source))](
                       const Ray<Vec>& ray) { return RayAnswer{BoxQuery<Vec>(boxes)(ray)}; };
        } else {
            ask_ = [query = source](const Ray<Vec>& ray) mutable {
                return detail::ask_with_path(query, ray);
            };
        }
    }

    [[nodiscard]] RayAnswer operator()(const Ray<Vec>& ray) const { return ask_ ? ask_(ray) : RayAnswer{}; }

private:
    std::function<RayAnswer(const Ray<Vec>&)> ask_;
};

template <class Vec>
struct Scene {
    /// A watcher keeps to its track whatever it notices, and tells nobody.
    struct Watcher {
        Senses senses{};
        Track<Eye<Vec>> track{};  ///< It starts again at its last key.
        /// Makes it a sweeping camera, with the track as its mount. If the track has a length, the sweep
        /// starts again with it.
        std::optional<CameraProfile> camera{};
    };

    std::vector<Watcher> watchers{};
    AnyQuery<Vec> walls{};
};

// The answer to "when?" is made so that a test cannot pass by accident.

/// When something first happened, and why. If it never did, the other fields describe the nearest miss.
struct Moment {
    std::optional<double> seconds{};  ///< Empty for never.
    std::size_t watcher = 0;          ///< The watcher's index in the scene.
    Sense sense = Sense::sight;       ///< What brought it about: `hearing` for a noise.
    float level = 0;                  ///< The level of the watcher's meter.
    Explanation why{};                ///< The watcher's last look.
    double start_seconds = 0;         ///< How far along its track the watcher was when the clock started.
    std::string fault{};              ///< What was wrong with the input. With one, every comparison is false.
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

// Trials play a scene against one thief, frame by frame, with the calls that a game makes.

/// All that happened in a trial. Ask about one watcher by its index, or by default about any.
struct Timeline {
    struct Entry {
        Moment when{};
        AwarenessEvents events{};
        Alert before = Alert::unaware;
        Alert after = Alert::unaware;
    };

    std::vector<Entry> entries{};          ///< In order of time, and then of watchers.
    std::vector<Moment> nearest_misses{};  ///< One for each watcher.
    std::string fault{};                   ///< What was wrong with the input; every answer carries it.

    /// When a watcher first came to an alert, or came back to `unaware`: `first(Alert::detected)`.
    [[nodiscard]] Moment first(Alert alert, std::optional<std::size_t> watcher = {}) const {
        return find(watcher, [alert](const Entry& entry) {
            // One step can take a watcher through suspicion and past it.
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
    [[nodiscard]] Moment find(std::optional<std::size_t> watcher, Test test) const;
};

template <class Vec>
struct TrialOptions {
    float seconds = 60;  ///< Any later counts as never.
    /// Each is heard at the end of the step in which it is made, as the thief's.
    std::vector<Timed<Noise<Vec>>> noises{};
    float step_seconds = 1 / 60.f;
    double start_seconds = 0;  ///< How far along their tracks the watchers are when the clock starts.
};

/// The thief may be a position, a `Target` or a track of them, and stays at the last key. Every time in the
/// timeline is the end of a step.
template <class Vec>
[[nodiscard]] Timeline run_trial(const Scene<Vec>& scene, const detail::NotDeduced<Track<Target<Vec>>>& thief,
                                 const detail::NotDeduced<TrialOptions<Vec>>& options = {});

// Safety is how long a target can stand in one place before it is detected, at the worst moment to arrive.

struct SafetyOptions {
    float horizon_seconds = 30;  ///< Any longer counts as never.
    float step_seconds = 0.1f;   ///< The watchers' tracks are sampled at least this often.
};

/// The least time to detection, over all watchers and all starting moments. Each starts unaware.
template <class Vec>
[[nodiscard]] Moment safety_at(const Scene<Vec>& scene, const detail::NotDeduced<Target<Vec>>& target,
                               const SafetyOptions& options = {});

/// A rectangle of cells. In 3D it may lie in any plane.
template <class Vec>
struct MapGrid {
    Vec corner{0};
    Vec across{0};  ///< The whole edge along which the columns are counted.
    Vec down{0};    ///< The same for the rows.
    std::size_t columns = 100;
    std::size_t rows = 100;

    /// The centre of a cell.
    [[nodiscard]] Vec point(std::size_t column, std::size_t row) const noexcept {
        const auto share = [](std::size_t index, std::size_t count) {
            return (static_cast<double>(index) + 0.5) / static_cast<double>(count);
        };
        return detail::narrow<Vec>(detail::widen(corner) + detail::widen(across) * share(column, columns) +
                                   detail::widen(down) * share(row, rows));
    }
};

namespace detail {
template <class Vec>
class Survey;
[[nodiscard]] inline Moment no_answer(const std::string& fault);
}  // namespace detail

/// `safety_at` for the centre of each cell. It keeps a copy of the scene.
template <class Vec>
class SafetyMap {
public:
    /// Gives the target who stands at a point: with the light there, say, or put down on the floor.
    using TargetAt = std::function<Target<Vec>(const Vec&)>;

    /// No cell is computed yet. Without `target_at`, the target is a plain point.
    SafetyMap(const Scene<Vec>& scene, const MapGrid<Vec>& grid, TargetAt target_at = {},
              const SafetyOptions& options = {})
        : survey_(scene, options.horizon_seconds, options.step_seconds),
          grid_(grid),
          target_at_(std::move(target_at)) {}

    /// Computes up to `cells` more, row by row; by default all. Returns whether the map is complete.
    bool compute(std::size_t cells = ~std::size_t{0}) {
        for (; cells > 0 && !is_complete(); --cells) {
            const Vec point = grid_.point(computed() % grid_.columns, computed() / grid_.columns);
            cells_.push_back(survey_.safety_of(target_at_ ? target_at_(point) : Target<Vec>(point)));
        }
        return is_complete();
    }

    /// How many cells are done.
    [[nodiscard]] std::size_t computed() const noexcept { return cells_.size(); }
    [[nodiscard]] const MapGrid<Vec>& grid() const noexcept { return grid_; }

    /// A cell that is off the grid or not yet computed has a `fault`.
    [[nodiscard]] Moment at(std::size_t column, std::size_t row) const {
        if (column >= grid_.columns || row >= grid_.rows)
            return detail::no_answer("the cell is off the grid");
        const std::size_t index = row * grid_.columns + column;
        return index < computed() ? cells_[index] : detail::no_answer("the cell is not computed yet");
    }

private:
    [[nodiscard]] bool is_complete() const noexcept {
        return grid_.columns == 0 || computed() / grid_.columns >= grid_.rows;
    }

    detail::Survey<Vec> survey_;
    MapGrid<Vec> grid_;
    TargetAt target_at_;
    std::vector<Moment> cells_;
};

}  // namespace wary

// clang-format off
#include <wary/detail/testing/moments.hpp>
#include <wary/detail/testing/poses.hpp>
#include <wary/detail/testing/trial.hpp>
#include <wary/detail/testing/survey.hpp>
// clang-format on
