#include "support/adapter_suite.hpp"

#include <wary/adapters/tiles.hpp>

namespace {

struct TileWorld {
    using Vec = vec2;
    std::vector<Collider> colliders;

    void add(const Collider& collider) { colliders.push_back(collider); }

    [[nodiscard]] auto query(AdapterOptions options) const {
        TileQuery tiles(4000, 4000, [this](int column, int row) {
            const vec2 centre = vec2(column, row) / 2.f - 499.75f;
            for (const Collider& c : colliders) {
                if (c.low.x > centre.x || centre.x > c.high.x || c.low.y > centre.y || centre.y > c.high.y) {
                    continue;
                }
                ++id_lookups;
                return Tile{c.is_trigger ? 0.f : 1.f, c.id, 1U << c.layer};
            }
            return Tile{};
        });
        tiles.cell_size = 0.5f / options.scale;
        tiles.origin = dvec2(-1000.0 * tiles.cell_size);
        tiles.layers = options.layers;
        return tiles;
    }

    [[nodiscard]] auto counting_query() const { return query({}); }
};

}  // namespace

TEST_CASE("a tile grid is a sound adapter", "[adapters]") { check_adapter<TileWorld>(); }

TEST_CASE("no ray slips between two cells that meet at a corner", "[adapters]") {
    const TileQuery tiles(2, 2, [](int column, int row) { return column != row; });
    CHECK(tiles(Ray<vec2>{{0.5f, 0.5f}, {1.5f, 1.5f}}) == 1);
    CHECK(tiles(Ray<dvec2>{{1.5, 1.5}, {0.5, 0.5}}) == 1);
    CHECK(tiles(Ray<vec2>{{0.5f, 0.5f}, {0.9f, 0.9f}}) == 0);
}

TEST_CASE("tiles agree with the same cells as boxes, and are never read outside the grid", "[adapters]") {
    Random random(12);
    std::vector<Box<vec2>> cells;
    for (int i = 0; i < 12 * 9; ++i) {
        const vec2 corner(i % 12, i / 12);
        cells.push_back(
            {corner, corner + 1.f, std::array{0.f, 0.f, 0.f, 0.f, 0.f, 0.5f, 1.f}[random.below(7)]});
    }
    const BoxQuery<vec2> boxes(cells);
    const TileQuery tiles(12, 9, [&](int column, int row) {
        REQUIRE((column >= 0 && column < 12 && row >= 0 && row < 9));
        return cells[static_cast<std::size_t>(row) * 12 + static_cast<std::size_t>(column)].opacity;
    });
    for (int trial = 0; trial < 1500; ++trial) {
        // Half of the rays run between grid points, through corners and along edges.
        const auto end = [&] {
            return trial % 2 == 0 ? vec2(glm::ivec2(random.point<vec2>(9))) + 5.f
                                  : random.point<vec2>(9) + 5.f;
        };
        const Ray<vec2> ray{end(), end()};
        if (ray.from == ray.to) continue;
        CHECK(tiles(ray) == boxes(ray));
        CHECK_THAT(tiles.cast(ray).value_or(Hit{2}).fraction,
                   about(boxes.cast(ray).value_or(Hit{2}).fraction));
    }
}
