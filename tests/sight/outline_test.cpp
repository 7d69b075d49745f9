#include "exact_view.hpp"
#include "support/test.hpp"

namespace {

bool encloses(Span<vec2> polygon, vec2 p) {
    bool inside = false;
    for (std::size_t i = 0, j = polygon.size() - 1; i < polygon.size(); j = i++) {
        const vec2 a = polygon[i];
        const vec2 b = polygon[j];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

float nearest_vertex(Span<vec2> polygon, vec2 p) {
    float nearest = 1e9f;
    for (const vec2 vertex : polygon) nearest = std::min(nearest, glm::distance(vertex, p));
    return nearest;
}

double distance_to_edge(Span<vec2> polygon, dvec2 p) {
    double nearest = 1e9;
    for (std::size_t i = 0, j = polygon.size() - 1; i < polygon.size(); j = i++) {
        const dvec2 a = polygon[i];
        const dvec2 edge = dvec2(polygon[j]) - a;
        const double along = std::clamp(glm::dot(p - a, edge) / (glm::dot(edge, edge) + 1e-30), 0.0, 1.0);
        nearest = std::min(nearest, glm::distance(a + edge * along, p));
    }
    return nearest;
}

/// How far the outline of a cone of 40 degrees by 20 strays from the ends and middle of any piece of
/// the true rim that is wider than 2 degrees.
double worst_stray(const std::vector<Box<vec2>>& boxes, double facing) {
    std::array<vec2, 256> buffer{};
    const Eye<vec2> eye{{0, 0}, heading(facing)};
    const Outline<vec2> shape = outline(eye, Cone{degrees(40), 20}, BoxQuery<vec2>(boxes), buffer);
    REQUIRE(shape.complete);
    const ExactView exact(boxes, 20);
    double worst = 0;
    for (const ExactView::Piece& piece : exact.pieces(facing - 40, facing + 40)) {
        if (piece.high - piece.low <= 2) continue;
        for (const double angle : {piece.low, (piece.low + piece.high) / 2, piece.high}) {
            worst = std::max(worst, distance_to_edge(shape.points, exact.point_on(piece, angle)));
        }
    }
    return worst;
}

/// The worst stray over 4 degrees of turning, after which the rays repeat, in a scene and in its mirror
/// image.
double worst_stray_while_turning(const std::vector<Box<vec2>>& boxes) {
    std::vector<Box<vec2>> mirrored = boxes;
    for (Box<vec2>& box : mirrored) box = {{box.low.x, -box.high.y}, {box.high.x, -box.low.y}};
    double worst = 0;
    for (int turn = 0; turn < 400; ++turn) {
        const double facing = 8 + turn * 0.01;
        worst = std::max({worst, worst_stray(boxes, facing), worst_stray(mirrored, -facing)});
    }
    return worst;
}

}  // namespace

TEST_CASE("an outline keeps a corner that three of its rays happen to straddle in line", "[sight]") {
    std::vector<Box<vec2>> boxes{{{17, 2.5f}, {21, 6}}};
    if (GENERATE(false, true)) boxes.push_back({{19, -30}, {20, 30}});
    CHECK(worst_stray_while_turning(boxes) < 0.05);
}

TEST_CASE("an outline keeps the end of a wall whose line meets the next ray's end", "[sight]") {
    std::vector<Box<vec2>> boxes{{{10, 6}, {18, 7}}};
    if (GENERATE(false, true)) boxes.push_back({{18.8f, -30}, {20, 30}});
    CHECK(worst_stray_while_turning(boxes) < 0.05);
}

TEST_CASE("an outline follows the exact visibility polygon", "[sight]") {
    Random random(3);
    for (int scene = 0; scene < 300; ++scene) {
        std::vector<Box<vec2>> boxes;
        for (int i = 0; i < 6; ++i) {
            const vec2 corner = random.point<vec2>(9) + vec2(12, 0);
            boxes.push_back({corner, corner + vec2(2.3f) + random.point<vec2>(2)});
        }
        INFO("scene " << scene);
        CHECK(worst_stray(boxes, random.between(-30, 30)) < 0.05);
    }
}

TEST_CASE("a mutable lambda is a cast, and a flat wall costs a ray every 2 degrees", "[sight]") {
    const Box<vec2> wall[] = {{{4, -20}, {5, 20}}};
    int casts = 0;
    auto cast = [&, own_count = 0](const Ray<vec2>& ray) mutable {
        casts = ++own_count;
        return BoxQuery<vec2>(wall).cast(ray);
    };
    std::array<vec2, 64> buffer{};
    CHECK(outline(eye_2d, Cone{degrees(40), 10}, cast, buffer).points.size() == 3);
    CHECK(casts == 41 + 2);  // and one more just inside each end
}

TEST_CASE("open air costs a ray every 2 degrees, and no more", "[sight]") {
    int casts = 0;
    const auto cast = [&](const Ray<vec2>& /*ray*/) {
        ++casts;
        return std::optional<Hit>();
    };
    std::array<vec2, 128> buffer{};
    CHECK(outline(eye_2d, Cone{degrees(180), 10}, cast, buffer).complete);
    CHECK(casts == 181);
}

TEST_CASE("an outline has a vertex at each wall corner, and at the end of its shadow", "[sight]") {
    const Box<vec2> pillar[] = {{{4, 1}, {6, 3}}};
    std::array<vec2, 256> buffer{};
    const Outline<vec2> shape = outline(eye_2d, Cone{degrees(60), 10}, BoxQuery<vec2>(pillar), buffer);
    CHECK(shape.complete);
    CHECK(shape.points[0] == vec2(0, 0));
    for (const vec2 corner : {vec2(6, 1), vec2(4, 1), vec2(4, 3), vec2(8, 6), vec2(heading(-60) * 10.0)}) {
        CHECK(nearest_vertex(shape.points, corner) < 0.01f);
    }
    CHECK(shape.points.size() < 40);  // 30 steps and a few corners
}

TEST_CASE("a point well inside the outline is seen, and one well outside is not", "[sight]") {
    Random random(2);
    int seen = 0;
    for (int scene = 0; scene < 40; ++scene) {
        const auto walls = random_walls(random, 8, 12);
        const BoxQuery<vec2> query(walls);
        const Eye<vec2> eye{random.point<vec2>(3), random.point<vec2>(1)};
        Vision vision;
        vision.zones = {{{degrees(random.between(5, 60)), 12}},
                        {{degrees(scene % 4 == 0 ? 180 : random.between(60, 180)), 7}}};
        std::array<vec2, 256> buffer{};
        const Outline<vec2> shape = outline(eye, vision, query, buffer);
        CHECK(shape.complete);

        for (int trial = 0; trial < 200; ++trial) {
            const auto p = eye.position + random.point<vec2>(12);
            int inside = 0;
            for (int way = 0; way < 8; ++way) {
                inside += encloses(shape.points, p + vec2(heading(45 * way) * 0.1)) ? 1 : 0;
            }
            if (inside % 8 != 0) continue;
            CHECK((look(eye, vision, p, query).verdict == Verdict::seen) == (inside == 8));
            seen += inside / 8;
        }
    }
    CHECK(seen > 500);
}

TEST_CASE("a small buffer gives a coarse outline that still spans the cone", "[sight]") {
    const Box<vec2> pillar[] = {{{4, 1}, {6, 3}}};
    for (std::size_t size = 0; size < 33; ++size) {
        std::vector<vec2> buffer(size);
        const Outline<vec2> shape = outline(eye_2d, Cone{degrees(60), 10}, BoxQuery<vec2>(pillar), buffer);
        CHECK_FALSE(shape.complete);
        REQUIRE(shape.points.size() <= size);
        CHECK(shape.points.empty() == (size < 4));
        if (size >= 4) CHECK(nearest_vertex(shape.points, vec2(heading(60) * 10.0)) < 1e-4f);
    }
}

TEST_CASE("a 3D outline is the slice through the facing, and needs an up", "[sight]") {
    const auto half_way = [](const Ray<vec3>&) { return std::optional(Hit{0.5f}); };
    std::array<vec3, 64> buffer{};
    const Cone cone{degrees(40), 10};
    const Outline<vec3> shape = outline(Eye<vec3>{{0, 0, 0}, {1, 0, 1}, {0, 0, 1}}, cone, half_way, buffer);
    REQUIRE(shape.points.size() == 22);
    for (std::size_t i = 1; i < shape.points.size(); ++i) {
        CHECK_THAT(glm::length(shape.points[i]), about(5));
        CHECK_THAT(shape.points[i].x, about(shape.points[i].z));
    }
    CHECK(outline(Eye<vec3>{{0, 0, 0}, {1, 0, 0}}, cone, half_way, buffer).points.empty());
}

TEST_CASE("a hit beyond the end of its ray does not stretch the outline", "[sight]") {
    std::array<vec2, 64> buffer{};
    const auto too_far = [](const Ray<vec2>&) { return std::optional(Hit{3}); };
    CHECK_THAT(glm::length(outline(eye_2d, Cone{degrees(10), 10}, too_far, buffer).points[1]), about(10));
}
