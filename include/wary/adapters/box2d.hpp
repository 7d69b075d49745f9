#pragma once

#include <wary/adapters/engine_query.hpp>
#include <wary/detail/adapters/box2d_shapes.hpp>

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

namespace wary {

/// Rays through a Box2D 2.4 world; see `EngineQuery`. Edges and chains have no inside. Many threads may use
/// it while the world is not stepping. For Box2D 3, see box2d3.hpp.
class Box2DQuery : public EngineQuery<Box2DQuery, float, 2> {
public:
    std::uint16_t layers = 0xFFFF;  ///< A fixture blocks only if its category bits share one of these.

    /// By default the `pointer` in the body's user data, where 0 is nobody: it is what every wall has. If
    /// B2_USER_SETTINGS gives bodies other user data, every fixture is nobody until you set this.
    Id (*id_of)(b2Fixture& fixture) = [](b2Fixture& fixture) {
        return detail::box2d_id(fixture.GetBody()->GetUserData(), 0);
    };

    explicit Box2DQuery(const b2World& world) noexcept : world_(&world) {}

private:
    friend EngineQuery;

    [[nodiscard]] bool may_be_id_0(b2Fixture& fixture) const {
        return id_of == default_id_of_ && id_of(fixture) == no_id &&
               fixture.GetBody()->GetType() != b2_staticBody;
    }

    /// The broad phase calls its callback by this name.
    template <class Test>
    struct Callback {
        Test RayCastCallback;  // NOLINT(readability-identifier-naming)
    };

    template <class Search>
    void trace_segment(const detail::Segment& segment, Search& search) const {
        const b2BroadPhase& broad_phase = world_->GetContactManager().m_broadPhase;
        detail::CrossedChains chains;
        const auto test = [&](const b2RayCastInput& /*input*/, int32 proxy_id) {
            constexpr float go_on = -1;
            const auto& proxy = *static_cast<const b2FixtureProxy*>(broad_phase.GetUserData(proxy_id));
            b2Fixture& fixture = *proxy.fixture;
            if (fixture.IsSensor() || (fixture.GetFilterData().categoryBits & layers) == 0) return go_on;
            b2DistanceProxy hull;
            hull.Set(fixture.GetShape(), proxy.childIndex);
            // The small radius of a polygon or an edge is only for contacts.
            const float radius = fixture.GetType() == b2Shape::e_circle ? hull.m_radius : 0;
            const std::optional<double> fraction = detail::enter_box2d_hull(
                segment, fixture.GetBody()->GetTransform(), hull.m_vertices, hull.m_count, radius);
            if (!fraction || search.skips(id_of(fixture))) return go_on;

            const float opacity = search.opacity(fixture);
            if (fixture.GetType() != b2Shape::e_chain ||
                chains.admit(reinterpret_cast<std::uintptr_t>(&fixture), opacity)) {
                search.add(opacity, *fraction, id_of(fixture));
            }
            return search.is_done() ? 0.f : go_on;
        };
        Callback<decltype(test)> callback{test};
        broad_phase.RayCast(&callback,
                            {detail::narrow<b2Vec2>(segment.from), detail::narrow<b2Vec2>(segment.to), 1});
    }

    const b2World* world_;
    decltype(id_of) default_id_of_ = id_of;
};

}  // namespace wary
