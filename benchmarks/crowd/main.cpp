// The scenes of the crowd's benchmark. docs/performance.md gives the method, and `--help` the options.

#include <cstdio>
#include <string>

#include "compare.hpp"
#include "goals.hpp"

namespace {

using glm::vec2;
using glm::vec3;

constexpr Layout room{32, 1, 54};
constexpr Layout typical_game{200, 4, 134, 5};  // the district's density of guards
constexpr Layout district{1000, 64, 300};
constexpr Layout ten_districts{10'000, 640, 948.7f};
constexpr Layout city{10'000, 10'000, 3750};

Layout with_motion(Layout layout, bool lively) {
    layout.lively = lively;
    return layout;
}

void compare_scenes(bool lively, const Options& options, Figures& figures) {
    const auto in = [&](const char* name, const Layout& layout, int seeds, Duration duration) {
        Comparison comparison{name, with_motion(layout, lively), seeds};
        comparison.duration = duration;
        comparison.crowd = options.crowd;
        return comparison;
    };

    compare<vec2>(in("room", room, 64, {20, 1200}), options, figures);

    Comparison in_game = in("typical", typical_game, 8, {20, 200});
    in_game.crowd.a_frame_late = true;
    compare<vec2>(in_game, options, figures);

    Comparison in_district = in("district", district, lively ? 3 : 8, {20, 40});
    if (!lively) in_district.entrants.push_back({Kind::budget});
    compare<vec2>(in_district, options, figures);

    Comparison in_3d = in("district_3d", district, 1, {20, 20});
    in_3d.seconds = 30;
    in_3d.entrants.front().slowness = 10;
    compare<vec3>(in_3d, options, figures);

    Comparison in_city = in("city", city, 0, {lively ? 20 : 60, 5});
    in_city.entrants.front().slowness = 10;
    in_city.crowd.times_query = true;
    compare<vec2>(in_city, options, figures);
}

/// Ten districts over one, at the same density.
void measure_growth(bool lively, const Options& options, Figures& figures) {
    CrowdSetup setup = options.crowd;
    setup.times_query = true;
    std::deque<Runner<vec2>> runners;
    for (const Layout& layout : {district, ten_districts}) {
        const Scene<vec2> scene(with_motion(layout, lively), options.first_seed());
        runners.emplace_back(scene, Entrant{Kind::crowd}, setup);
    }
    race(runners, chosen({20, 40}, options));

    const std::string motion = lively ? "lively" : "smooth";
    print_heading({"growth, " + motion, "one district", "ten districts", "times"});
    const auto report = [&](const char* key, const char* label, double (Runner<vec2>::*measure)() const) {
        const double one = (runners[0].*measure)();
        const double ten = (runners[1].*measure)();
        figures.set("growth_" + motion + key, ten / one);
        print_row({label, to_text(one), to_text(ten), to_text(ten / one)});
    };
    report("_frame", "frame, µs", &Runner<vec2>::microseconds);
    report("_outside_query", "outside the query, µs", &Runner<vec2>::outside_query_microseconds);
    report("_memory", "MB", &Runner<vec2>::megabytes);
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    if (argc == 1) options.json_path = "bench.json";
    for (int i = 1; i < argc; ++i) {
        if (options.read(argv[i])) continue;
        const bool wants_help = argv[i] == std::string("--help");
        if (!wants_help) std::fprintf(stderr, "cannot use the argument %s\n\n", argv[i]);
        std::fputs(usage, wants_help ? stdout : stderr);
        return wants_help ? 0 : 2;
    }

    Figures figures;
    const bool times_crowd = options.passes.has("speed") && options.kinds.has("crowd");
    for (const bool lively : {false, true}) {
        if (!options.motions.has(lively ? "lively" : "smooth")) continue;
        compare_scenes(lively, options, figures);
        if (times_crowd && options.scenes.has("growth")) measure_growth(lively, options, figures);
    }
    print_goals(figures);

    if (options.json_path.empty() || figures.write_json(options.json_path)) return 0;
    std::fprintf(stderr, "could not write %s\n", options.json_path.c_str());
    return 1;
}
