#pragma once

#include <wary/adapters/engine_query.hpp>
#include <wary/detail/adapters/box2d3.hpp>

#include <box2d/box2d.h>

#include <cstdint>

namespace wary {

/// Rays through a world of Box2D 3.1 or 3.2; see `EngineQuery`. Segments and chains have no inside. Many
/// threads may use it while the world is not stepping. Box2D hides a shape whose mask bits are 0 from every
/// query.
class Box2D3Query : public EngineQuery<Box2D3Query, float, 2> {
public:
    std::uint64_t layers = ~std::uint64_t{0};  ///< A shape blocks only if its category bits share one.

    /// By default the body's user data, read as a number. Null is nobody: it is what every wall has.
    Id (*id_of)(b2ShapeId shape) = [](b2ShapeId shape) {
        const auto data = reinterpret_cast<std::uintptr_t>(::b2Body_GetUserData(::b2Shape_GetBody(shape)));
        return data == 0 ? no_id : Id{data};
    };

    explicit Box2D3Query(b2WorldId world) noexcept : world_(world) {}

private:
    friend EngineQuery;

    [[nodiscard]] bool may_be_id_0(b2ShapeId shape) const {
        return id_of == default_id_of_ && id_of(shape) == no_id &&
               ::b2Body_GetType(::b2Shape_GetBody(shape)) != b2_staticBody;
    }

    template <class Search>
    void trace_segment(const detail::Segment& segment, Search& search) const {
        detail::Box2D3Trace(*this, segment, search).run(world_);
    }

    b2WorldId world_;
    decltype(id_of) default_id_of_ = id_of;
};

}  // namespace wary
