// Lets one random thief after another loose in the mansion, and holds the guards to checks.hpp.

#include <charconv>
#include <cstdio>
#include <string_view>

#include "mansion/checks.hpp"
#include "support/random.hpp"

namespace {

using namespace mansion;  // NOLINT(google-build-using-namespace)

constexpr const char* usage =
    "mansion_soak MINUTES [SEED [FAULT]]\n"
    "MINUTES of game time and SEED are whole numbers.\n"
    "A FAULT breaks the game on purpose, to show that a check can fail:\n"
    "  thin_walls  rays pass through everything\n"
    "  telepathy   a guard is told where the thief is\n"
    "  long_sword  swords reach 5 m\n"
    "  stubborn    guards never tire of a clue, or of a thief who is out of reach\n"
    "  slow_draw   a weapon takes 20 s to draw\n"
    "  lame        guards who give chase stay where they are\n"
    "  dropped     some events are lost\n";

std::optional<std::uint32_t> number_in(std::string_view text) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Vec random_place(Random& random, const Navigation& navigation) {
    for (;;) {
        const Vec place{random.between(0, grounds_width), random.one_in(2) ? upstairs : 0,
                        random.between(0, grounds_depth)};
        const Path path = navigation.path(gate, place);
        if (path.is_whole) return path.corners.back();
    }
}

/// Keeps a metre in front of a guard for `seconds`, and may jab at the guard every 1.8 s.
Step taunt(std::size_t guard, float seconds, bool jabs) {
    return [=, frame = 0](Game& game) mutable {
        Engine& engine = game.engine;
        const Pose& pose = engine.scene.guards[guard];
        if (glm::distance(engine.scene.thief.pose.feet, pose.feet + pose.facing) > 0.2f)
            engine.walk(thief_id, pose.feet + pose.facing, sprinting);
        if (++frame % 54 == 0 && jabs) engine.club(guard);
        return static_cast<float>(frame) * frame_seconds > seconds;
    };
}

Step set_balcony_locked(bool locked) {
    return act([=](Engine& engine) {
        const auto& guards = engine.scene.guards;
        const auto is_outside = [](const Pose& pose) { return pose.feet.y > 3 && pose.feet.z > 15; };
        engine.scene.is_balcony_locked = locked && std::none_of(guards.begin(), guards.end(), is_outside);
    });
}

/// It gives a case to the checks that a random thief seldom meets.
Script first_burglary() {
    constexpr std::size_t swordsman = 0;
    constexpr std::size_t archer = 4;
    return {{act([](Engine& engine) { engine.bring_thief(); }), taunt(archer, 25, false),
             taunt(swordsman, 25, false), pause(0), go(window, sprinting), pause(3), climb(balcony),
             pause(70), climb(below_balcony), go(gate, sprinting),
             act([](Engine& engine) { engine.remove_thief(); })}};
}

Script random_burglary(Random& random, const Navigation& navigation) {
    Script script;
    const auto then = [&](std::initializer_list<Step> steps) {
        script.steps.insert(script.steps.end(), steps);
    };
    then({set_balcony_locked(true), act([](Engine& engine) { engine.bring_thief(); })});
    for (std::uint32_t left = 2 + random.below(8); left > 0; --left) {
        const float speed = std::array{sneaking, sneaking, hurrying, sprinting}[random.below(4)];
        const float seconds = random.between(0, 20);
        const Vec place = random_place(random, navigation);
        const Block& block = blocks[random.below(blocks.size())];
        switch (random.below(10)) {
            case 0:
                for (std::uint32_t stones = 1 + random.below(4); stones > 0; --stones)
                    then({throw_stone(place), pause(seconds / 4)});
                break;
            case 1: then({club(random.below(guard_count), 40)}); break;
            case 2:
                then({go(locker, speed), act([](Engine& engine) { engine.set_in_locker(true); }),
                      pause(2 * seconds), act([](Engine& engine) { engine.set_in_locker(false); })});
                break;
            case 3: then({go(window, speed), climb(balcony), pause(seconds), climb(below_balcony)}); break;
            case 4: then({go(place, speed), pause(seconds / 2)}); break;
            case 5: then({taunt(random.below(guard_count), 10 + seconds, random.one_in(2)), pause(0)}); break;
            case 6:
                then({go(window, speed), climb(balcony), pause(4 * seconds), set_balcony_locked(false),
                      pause(50), climb(below_balcony)});
                break;
            default:
                if (block.material == Material::door) {
                    then({go(threshold(block), speed),
                          act([](Engine& engine) { engine.leave_nearest_door_open(); })});
                }
                then({go(place, speed)});
        }
    }
    then({go(gate, sprinting), act([](Engine& engine) { engine.remove_thief(); })});
    return script;
}

Tuning tuning_with(std::string_view fault) {
    Tuning tuning;
    wary::AwarenessProfile& mind = tuning.swordsman.senses.awareness;
    if (fault == "long_sword") tuning.swordsman.melee.weapon.range = 5;
    if (fault == "slow_draw")
        tuning.swordsman.melee.weapon.equip.seconds = tuning.archer.melee.weapon.equip.seconds = 20;
    if (fault == "stubborn") {
        mind.investigate_seconds = mind.search_seconds = mind.memory_seconds = 1e6f;
        mind.patience_seconds = mind.unreachable_seconds = 1e6f;
    }
    return tuning;
}

void tamper(Game& game, std::string_view fault) {
    const Thief& thief = game.engine.scene.thief;
    if (fault == "thin_walls") {
        for (std::size_t i = 0; i < blocks.size(); ++i) game.engine.physics.set_solid(i, false);
    } else if (fault == "telepathy" && thief.is_present) {
        game.minds.crowd.apply(game.minds.observers[2], {}, wary::search_order(thief.pose.feet));
    } else if (fault == "lame") {
        for (Motor& motor : game.engine.motors) {
            if (motor.speed == running) motor = {};
        }
    }
}

}  // namespace

int main(int count, char** arguments) {
    const std::optional<std::uint32_t> minutes = number_in(count > 1 ? arguments[1] : "");
    const std::optional<std::uint32_t> seed = number_in(count > 2 ? arguments[2] : "1");
    const std::string_view fault = count > 3 ? arguments[3] : "none";
    const std::array faults{"none",     "thin_walls", "telepathy", "long_sword",
                            "stubborn", "slow_draw",  "lame",      "dropped"};
    if (!minutes || !seed || count > 4 || std::count(faults.begin(), faults.end(), fault) == 0) {
        std::fputs(usage, stderr);
        return 2;
    }

    Random random(*seed);
    auto game = std::make_unique<Game>(tuning_with(fault));
    Checks checks;
    int thieves = 0;
    int loads = 0;
    for (; game->engine.scene.seconds < 60.0 * *minutes; ++thieves) {
        Script script = thieves == 0 ? first_burglary() : random_burglary(random, game->engine.navigation);
        while (!script.steps.empty() || checks.is_anyone_away()) {
            tamper(*game, fault);
            script.play(*game);
            game->step();
            if (fault == "dropped" && random.one_in(10)) game->events = {};
            checks.watch(*game);
            if (random.one_in(std::size_t{120} * frames_per_second)) {
                checks.note_save(*game);
                game = save_and_load(*game);
                ++loads;
            }
        }
    }

    std::printf("%d thieves in %.0f minutes, with %d saves and loads\n", thieves,
                game->engine.scene.seconds / 60, loads);
    bool passed = true;
    const auto report = [&](const Check& check) {
        std::printf("%6ld cases, %ld broken: %s\n", check.cases, check.failures, check.rule);
        passed = passed && check.failures == 0;
    };
    for (const Check& check : {checks.hidden, checks.wandering, checks.blows, checks.pairs, checks.loads})
        report(check);
    for (const Deadline& check :
         {checks.striking, checks.shooting, checks.coming, checks.giving_up, checks.returning}) {
        report(check);
        std::printf("%6s the slowest took %.1f s\n", "", check.slowest);
    }
    return passed ? 0 : 1;
}
