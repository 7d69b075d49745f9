#pragma once

#include <wary/detail/adapters/box2d_shapes.hpp>

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <cstdint>
#include <optional>
#include <type_traits>

namespace wary::detail {

/// With B2_USER_SETTINGS the user data can be any struct, and then there is no default id.
template <class UserData, class = void>
inline constexpr bool has_box2d_pointer = false;

template <class UserData>
inline constexpr bool has_box2d_pointer<UserData, std::void_t<decltype(UserData::pointer)>> =
    std::is_integral_v<decltype(UserData::pointer)>;

template <class UserData>
[[nodiscard]] Id box2d_id([[maybe_unused]] const UserData& data) noexcept {
    if constexpr (has_box2d_pointer<UserData>) {
        if (data.pointer != 0) return static_cast<Id>(data.pointer);
    } else if constexpr (std::is_pointer_v<UserData>) {  // Box2D 2.4.0
        if (data != nullptr) return reinterpret_cast<std::uintptr_t>(data);
    }
    return no_id;
}

template <class Query, class Search>
class Box2DTrace {
public:
    Box2DTrace(const b2World& world, const Query& query, const Segment& segment, Search& search)
        : broad_phase_(&world.GetContactManager().m_broadPhase),
          query_(&query),
          segment_(segment),
          search_(&search) {}

    void run() {
        const auto point = [](const Wide& v) {
            return b2Vec2(static_cast<float>(v.x), static_cast<float>(v.y));
        };
        broad_phase_->RayCast(this, {point(segment_.from), point(segment_.to), 1});
    }

    /// Returns 0 to stop, or -1 to go on.
    // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name
    float RayCastCallback(const b2RayCastInput& /*input*/, int32 proxy_id) {
        const auto& proxy = *static_cast<const b2FixtureProxy*>(broad_phase_->GetUserData(proxy_id));
        test(*proxy.fixture, proxy.childIndex);
        return search_->is_done() ? 0.f : -1.f;
    }

private:
    void test(b2Fixture& fixture, int32 child) {
        if (fixture.IsSensor() || (fixture.GetFilterData().categoryBits & query_->layers) == 0) return;
        b2DistanceProxy hull;
        hull.Set(fixture.GetShape(), child);
        // The small radius of a polygon or an edge is only for contacts.
        const float radius = fixture.GetType() == b2Shape::e_circle ? hull.m_radius : 0;
        const std::optional<double> fraction = detail::enter_box2d_hull(
            segment_, fixture.GetBody()->GetTransform(), hull.m_vertices, hull.m_count, radius);
        if (!fraction) return;
        const Id id = query_->id_of(fixture);
        if (search_->skips(id)) return;

        const float opacity = search_->opacity(fixture);
        if (fixture.GetType() != b2Shape::e_chain ||
            chains_.admit(reinterpret_cast<std::uintptr_t>(&fixture), opacity)) {
            search_->add(opacity, *fraction, id);
        }
    }

    const b2BroadPhase* broad_phase_;
    const Query* query_;
    Segment segment_;
    Search* search_;
    CrossedChains chains_;
};

}  // namespace wary::detail
