#pragma once

#include <wary/adapters/engine_query.hpp>
#include <wary/detail/adapters/jolt.hpp>

namespace wary {

/// Rays through a system of Jolt 5.2 or later; see `EngineQuery`. Convex shapes are solid, and meshes are
/// hollow. Many threads may use it.
class JoltQuery : public EngineQuery<JoltQuery, JPH::Real, 3> {
public:
    const JPH::ObjectLayerFilter* layers = nullptr;  ///< Which object layers block; all when null.

    /// By default the body's user data, where 0 is nobody: it is what every wall has.
    Id (*id_of)(const JPH::Body& body) = [](const JPH::Body& body) {
        return body.GetUserData() == 0 ? no_id : Id{body.GetUserData()};
    };

    /// Turn it off in a step listener or a contact callback. Jolt already holds the locks there, so a query
    /// that takes them never returns.
    bool lock_bodies = true;

    /// A clear ray is cast twice, so that it cannot slip between two shapes or triangles that abut. Turn it
    /// off to cast once.
    bool close_seams = true;

    explicit JoltQuery(const JPH::PhysicsSystem& system) noexcept : system_(&system) {}

private:
    friend EngineQuery;

    [[nodiscard]] bool may_be_id_0(const JPH::Body& body) const {
        return id_of == default_id_of_ && id_of(body) == no_id && !body.IsStatic();
    }

    template <class Search>
    void trace_segment(const detail::Segment& segment, Search& search) const {
        detail::trace_jolt(
            lock_bodies ? system_->GetNarrowPhaseQuery() : system_->GetNarrowPhaseQueryNoLock(), *this,
            segment, search);
    }

    const JPH::PhysicsSystem* system_;
    decltype(id_of) default_id_of_ = id_of;
};

}  // namespace wary
