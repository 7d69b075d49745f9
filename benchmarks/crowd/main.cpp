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
    const auto timed_only = [](Kind kind, int slowness = 1) { return Entrant{kind, slowness, false}; };

    Comparison in_room = in("room", room, 64, {20, 1200});
    in_room.entrants.push_back({Kind::all_pairs});
    compare<vec2>(in_room, options, figures);

    Comparison in_game = in("typical", typical_game, 8, {20, 200});
    in_game.entrants.push_back({Kind::all_pairs});
    in_game.crowd.a_frame_late = true;
    compare<vec2>(in_game, options, figures);

    Comparison in_district = in("district", district, lively ? 3 : 8, {20, 40});
    if (!lively) {
        in_district.entrants.insert(in_district.entrants.end(), {{Kind::budget},
                                                                 timed_only(Kind::all_pairs),
                                                                 {Kind::fixed_interval},
                                                                 timed_only(Kind::article, 120)});
    }
    compare<vec2>(in_district, options, figures);

    Comparison in_3d = in("district_3d", district, 1, {20, 20});
    in_3d.seconds = 30;
    in_3d.entrants.front().slowness = 10;
    compare<vec3>(in_3d, options, figures);

    Comparison in_city = in("city", city, 0, {lively ? 20 : 60, 5});
    in_city.entrants.front().slowness = 10;
    if (!lively) in_city.entrants.push_back(timed_only(Kind::all_pairs, 60));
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
    figures.set("growth_" + motion + "_outside_query_microseconds", runners[0].outside_query_microseconds());
}

/// What one target's motion costs 10,000 guards who cannot see him. There are few other targets, so that
/// their rays do not hide it.
void measure_far_target(const Options& options, Figures& figures) {
    std::deque<Runner<vec2>> runners;
    for (const FarTarget motion : {FarTarget::still, FarTarget::fast, FarTarget::respawning}) {
        Layout layout = ten_districts;
        layout.targets = 64;
        layout.far_target = motion;
        runners.emplace_back(Scene<vec2>(layout, options.first_seed()), Entrant{Kind::crowd}, options.crowd);
    }
    race(runners, chosen({5, 10}, options));

    print_heading({"10,000 guards, and a far target who", "frame, µs", "times"});
    const auto report = [&](const std::string& key, const char* label, const Runner<vec2>& runner) {
        const double times = runner.microseconds() / runners[0].microseconds();
        figures.set(key, times);
        figures.set(key + "_microseconds", runner.microseconds());
        print_row({label, to_text(runner.microseconds()), to_text(times)});
    };
    report("far_target_still", "stands still", runners[0]);
    report("far_target_fast", "moves 5 m a frame", runners[1]);
    report("far_target_respawning", "respawns in every frame", runners[2]);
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
    if (times_crowd && options.scenes.has("far_target")) measure_far_target(options, figures);
    add_short_keys(figures);
    print_goals(figures);

    if (options.json_path.empty() || figures.write_json(options.json_path)) return 0;
    std::fprintf(stderr, "could not write %s\n", options.json_path.c_str());
    return 1;
}
