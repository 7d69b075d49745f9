// A scripted burglary. It prints a timeline, and writes an animated picture to the file that you name.

#include <cstdio>
#include <fstream>

#include "mansion/film.hpp"

namespace {

using namespace mansion;  // NOLINT(google-build-using-namespace)

enum : std::uint8_t { ash, birch, cole, dunn, elm, finch, grey, holt };

constexpr Vec corner{5.2f, 0, 17};
constexpr Vec end_of_lane{2, 0, 4};
constexpr Vec under_camera{11.2f, upstairs, 0.9f};
constexpr Vec back_door{4, 0, 13.4f};

Step until_on_route(std::size_t guard) {
    return [=](Game& game) { return game.is_on_route(guard); };
}

bool is_hit(Game& game) {
    return std::any_of(game.engine.deeds.begin(), game.engine.deeds.end(),
                       [](const Happening& deed) { return deed.event == Event::blow_landed; });
}

Script way_in() {
    return {{
        act([](Engine& engine) { engine.bring_thief(); }),
        go(corner),
        throw_stone(end_of_lane),
        pause(1.5f),
        go(back_door),
        club(birch),
        go({12, 0, 3.8f}),
        act([](Engine& engine) { engine.leave_nearest_door_open(); }),
        go({22, upstairs, 1.3f}),
        go(under_camera),
        [](Game& game) { return game.melee(cole).target == birch; },
        pause(2),
    }};
}

Script way_out() {
    return {{
        [](Game& game) { return game.minds.crowd.camera(game.minds.observers[camera_id]).pan_degrees > 30; },
        go(jewel),
        act([](Engine& engine) {
            engine.scene.thief.has_jewel = true;
            engine.announce(Event::took_jewel, thief_id, jewel);
        }),
        [](Game& game) { return game.awareness(camera_id).threat.detected; },
        go(locker, sprinting),
        act([](Engine& engine) { engine.set_in_locker(true); }),
        pause(1),
        &Game::is_all_calm,
        pause(10),
        until_on_route(grey),
        act([](Engine& engine) { engine.set_in_locker(false); }),
        go({10.5f, upstairs, 12.2f}),
        go(window, sprinting),
        climb(balcony),
        is_hit,
        [](Game& game) { return game.awareness(grey).pursuit.abandoned; },
        climb(below_balcony),
        go(gate, sprinting),
        act([](Engine& engine) { engine.remove_thief(); }),
        pause(1),
        [](Game& game) { return game.awareness(grey).alert == wary::Alert::unaware; },
        &Game::is_all_calm,
        until_on_route(grey),
        pause(3),
    }};
}

}  // namespace

int main(int count, char** arguments) {
    auto game = std::make_unique<Game>();
    Timeline timeline;
    Film film;
    const auto play = [&](Script script) {
        while (!script.steps.empty() && game->engine.scene.seconds < 300) {
            script.play(*game);
            game->step();
            timeline.record(*game);
            film.record(*game);
        }
        return script.steps.empty();
    };

    bool has_ended = play(way_in());
    game = save_and_load(*game);
    timeline.add(*game, "The game", "was saved, and loaded into a new engine");
    has_ended = play(way_out()) && has_ended;

    for (const Timeline::Line& line : timeline.lines)
        std::printf("%6.1f s  %s\n", line.seconds, line.text().c_str());
    if (count > 1) {
        std::ofstream file(arguments[1]);
        film.write(file, *game, timeline);
        file.close();
        std::printf(file ? "wrote %s\n" : "could not write %s\n", arguments[1]);
        if (!file) return 1;
    }
    if (!has_ended) std::puts("the story did not reach its end");
    return has_ended ? 0 : 1;
}
