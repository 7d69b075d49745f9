#include "support/adapter_suite.hpp"

#include <wary/adapters/tiles.hpp>

namespace {

struct TileWorld {
    using Vec = vec2;
    static constexpr bool is_engine = false;
    std::vector<Collider> colliders;

    static Id id_of(const Tile& tile) { return tile.id; }

    void add(const Collider& collider) { colliders.push_back(collider); }

    [[nodiscard]] auto query(AdapterOptions options) const {
        TileQuery tiles(8000, 8000, [this, options](int column, int row) {
            const dvec2 centre = options.grid_origin + (dvec2(column, row) - 3999.5) * options.grid_step;
            for (const Collider& c : colliders) {
                if (c.low.x > centre.x || centre.x > c.high.x || c.low.y > centre.y || centre.y > c.high.y) {
                    continue;
                }
                ++id_lookups;
                return Tile{c.is_trigger ? 0.f : 1.f, c.id, 1U << c.layer};
            }
            return Tile{};
        });
        tiles.cell_size = static_cast<float>(options.grid_step / options.scale);
        tiles.origin = options.grid_origin / static_cast<double>(options.scale) - 4000.0 * tiles.cell_size;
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

TEST_CASE("with fog_by_length, fog is as thick in every direction", "[adapters]") {
    TileQuery fog(40, 40, [](int /*column*/, int /*row*/) { return 0.2f; });
    fog.cell_size = 0.3f;
    const auto ray = [&](dvec2 start, double angle) {
        const double size = fog.cell_size;
        return Ray<dvec2>{start * size, (start + heading(angle) * 9.9) * size};
    };
    CHECK_THAT(1 - fog(ray({20.5, 20.5}, 0)), about(std::pow(0.8, 11)));

    fog.fog_by_length = true;
    for (const dvec2 start : {dvec2(20.5), dvec2(20), dvec2(19.3, 20)}) {  // some run along grid lines
        for (int angle = 0; angle < 360; angle += 15) {
            CAPTURE(start.x, angle);
            CHECK_THAT(1 - fog(ray(start, angle)), about(std::pow(0.8, 9.9)));
        }
    }
}

TEST_CASE("with fog_by_length, a wall still blocks on any touch", "[adapters]") {
    TileQuery tiles(2, 2, [](int column, int row) { return column == 1 && row == 0 ? 1.f : 0.2f; });
    tiles.fog_by_length = true;
    CHECK(both_ways(tiles, vec2(0.5f, 0.5f), vec2(1.5f, 1.5f)) == 1);
}

TEST_CASE("tile_at may be a mutable lambda", "[adapters]") {
    const TileQuery tiles(9, 1, [calls = 0](int /*column*/, int /*row*/) mutable { return ++calls > 3; });
    const Ray<vec2> ray{{0.5f, 0.5f}, {2.5f, 0.5f}};
    CHECK(tiles(ray) == 0);
    CHECK(tiles(ray) == 1);
}

TEST_CASE("a target or a footstep on a floor is not hidden by it", "[adapters]") {
    const float cell = GENERATE(16.f, 0.1f, 0.7f);
    const bool has_wall = GENERATE(false, true);
    TileQuery tiles(32, 13, [has_wall](int x, int y) { return y == 12 || (has_wall && x == 13 && y == 11); });
    tiles.cell_size = cell;
    std::vector<Box<vec2>> boxes{{vec2(0, 12) * cell, vec2(32, 13) * cell}};
    if (has_wall) boxes.push_back({vec2(13, 11) * cell, vec2(14, 12) * cell});
    const Ray<vec2> to_feet{vec2(10, 10.4f) * cell, vec2(14.1f, 12) * cell};
    const Ray<vec2> into_floor{to_feet.from, vec2(14.1f, 12.001f) * cell};

    CHECK(tiles(to_feet) == (has_wall ? 1 : 0));
    CHECK(BoxQuery<vec2>(boxes)(to_feet) == (has_wall ? 1 : 0));
    CHECK((tiles(into_floor) == 1 && BoxQuery<vec2>(boxes)(into_floor) == 1));
}
