#pragma once

#include <wary/adapters/engine_query.hpp>

#include <box2d/box2d.h>

#include <cstdint>
#include <optional>

namespace wary {

/// Rays through a Box2D 2.4 world; see engine_query.hpp. Many threads may use it while the world is not
/// stepping.
class Box2DQuery : public detail::EngineQuery<Box2DQuery, float, 2> {
public:
    std::uint16_t layers = 0xFFFF;  ///< a fixture blocks only if its category bits share one of these

    /// By default the body's user data, where 0 is nobody: it is what every wall has.
    Id (*id_of)(b2Fixture& fixture) = [](b2Fixture& fixture) {
        const std::uintptr_t data = fixture.GetBody()->GetUserData().pointer;
        return data == 0 ? no_id : Id{data};
    };

    explicit Box2DQuery(const b2World& world) noexcept : world_(&world) {}

private:
    friend EngineQuery;

    template <class Vec>
    struct Search final : b2RayCastCallback, b2QueryCallback {
        const Box2DQuery& query;
        const Ray<Vec>& ray;
        detail::Wanted wanted;
        b2Vec2 start;
        std::optional<Hit> hit;

        Search(const Box2DQuery& owner, const Ray<Vec>& cast, detail::Wanted goal, b2Vec2 from)
            : query(owner), ray(cast), wanted(goal), start(from) {}

        bool note(b2Fixture& fixture, float fraction) {
            if (fixture.IsSensor() || (fixture.GetFilterData().categoryBits & query.layers) == 0) {
                return false;
            }
            const Id id = query.id_of(fixture);
            if (detail::is_endpoint(ray, id)) return false;
            hit = Hit{fraction, id};
            return true;
        }

        float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                            float fraction) override {
            if (!note(*fixture, fraction)) return -1;
            return wanted == detail::Wanted::closest ? fraction : 0;
        }

        // Box2D's rays ignore the shape that they start in, so that is asked apart.
        bool ReportFixture(b2Fixture* fixture) override {
            return !(fixture->TestPoint(start) && note(*fixture, 0));
        }
    };

    template <class Vec>
    [[nodiscard]] std::optional<Hit> trace(const Ray<Vec>& ray, const detail::Segment<float>& segment,
                                           detail::Wanted wanted) const {
        Search<Vec> search(*this, ray, wanted, {segment.from[0], segment.from[1]});
        world_->RayCast(&search, search.start, {segment.to[0], segment.to[1]});
        if (!search.hit || wanted == detail::Wanted::closest) {
            world_->QueryAABB(&search, {search.start, search.start});
        }
        return search.hit;
    }

    const b2World* world_;
};

}  // namespace wary
