#pragma once

// What trials and safety maps take: who watches, how they move, and what is in the way.

#include <wary/core/boxes.hpp>
#include <wary/guard/perceive.hpp>
#include <wary/sight/camera.hpp>

#include <functional>
#include <initializer_list>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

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
    std::vector<Timed<Pose>> keys{};  ///< in order of time; two at the same time make a jump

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
    /// He keeps to his track whatever he notices, and tells nobody.
    struct Watcher {
        Senses senses{};
        Track<Eye<Vec>> track{};  ///< it starts again at its last key
        /// Makes him a sweeping camera, with the track as its mount. If the track has a length, the sweep
        /// starts again with it.
        std::optional<CameraProfile> camera{};
    };

    std::vector<Watcher> watchers{};
    AnyQuery<Vec> walls{};
};

}  // namespace wary
