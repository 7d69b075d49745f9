#pragma once

#include <wary/adapters/engine_query.hpp>
#include <wary/detail/adapters/box2d.hpp>

#include <box2d/box2d.h>

#include <cstdint>

namespace wary {

/// Rays through a Box2D 2.4 world; see `EngineQuery`. Edges and chains have no inside. Many threads may use
/// it while the world is not stepping. For Box2D 3, see box2d3.hpp.
class Box2DQuery : public EngineQuery<Box2DQuery, float, 2> {
public:
    std::uint16_t layers = 0xFFFF;  ///< A fixture blocks only if its category bits share one of these.

    /// By default the `pointer` in the body's user data, where 0 is nobody: it is what every wall has. If
    /// B2_USER_SETTINGS gives bodies other user data, every fixture is nobody until you set this.
    Id (*id_of)(b2Fixture& fixture) = [](b2Fixture& fixture) {
        return detail::box2d_id(fixture.GetBody()->GetUserData());
    };

    explicit Box2DQuery(const b2World& world) noexcept : world_(&world) {}

private:
    friend EngineQuery;

    [[nodiscard]] bool may_be_id_0(b2Fixture& fixture) const {
        return id_of == default_id_of_ && id_of(fixture) == no_id &&
               fixture.GetBody()->GetType() != b2_staticBody;
    }

    template <class Search>
    void trace_segment(const detail::Segment& segment, Search& search) const {
        detail::Box2DTrace(*world_, *this, segment, search).run();
    }

    const b2World* world_;
    decltype(id_of) default_id_of_ = id_of;
};

}  // namespace wary
