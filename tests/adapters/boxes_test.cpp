#include "support/adapter_suite.hpp"

namespace {

/// A list of boxes has no triggers, layers or scale, so its owner applies those as he fills it.
struct BoxWorld {
    using Vec = vec3;
    static constexpr bool is_engine = false;
    std::vector<Collider> colliders;
    std::vector<Box<Vec>> boxes;

    static Id id_of(const Box<Vec>& box) { return box.id; }

    void add(const Collider& collider) { colliders.push_back(collider); }

    [[nodiscard]] BoxQuery<Vec> query(AdapterOptions options) {
        const double scale = options.scale;
        boxes.clear();
        for (const Collider& c : colliders) {
            if (c.is_trigger || (options.layers >> c.layer & 1U) == 0) continue;
            boxes.push_back({Vec(dvec3(c.low, -10) / scale), Vec(dvec3(c.high, 10) / scale), 1, c.id});
        }
        return BoxQuery<Vec>(boxes);
    }

    [[nodiscard]] auto counting_query() {
        return OpacityQuery(query({}),
                            [](const Box<Vec>& /*box*/, Sense /*sense*/) { return ++id_lookups > 0; });
    }
};

}  // namespace

TEST_CASE("a list of boxes is a sound adapter", "[adapters]") { check_adapter<BoxWorld>(); }

TEST_CASE("a view that is kept cannot be made of a temporary list", "[adapters]") {
    using Boxes = std::vector<Box<vec2>>;
    STATIC_REQUIRE(std::is_constructible_v<BoxQuery<vec2>, const Boxes&>);
    STATIC_REQUIRE(std::is_constructible_v<BoxQuery<vec2>, Span<const Box<vec2>>>);
    STATIC_REQUIRE_FALSE(std::is_constructible_v<BoxQuery<vec2>, Boxes>);
    STATIC_REQUIRE(std::is_assignable_v<Span<const Box<vec2>>&, Boxes&>);
    STATIC_REQUIRE_FALSE(std::is_assignable_v<Span<const Box<vec2>>&, Boxes>);
}
