// Each row of the two orders decides when all the rows above it are equal, whatever the rows below it say.

#include "support/test.hpp"

namespace {

/// Makes two of `start` that first differ in one row: there `first` comes first, and in the later rows last.
template <class Thing, std::size_t Rows>
std::pair<Thing, Thing> parted_at(std::size_t row, const Thing& start,
                                  void (*const (&demote)[Rows])(Thing&)) {
    std::pair<Thing, Thing> pair{start, start};
    demote[row](pair.second);
    for (std::size_t later = row + 1; later < Rows; ++later) demote[later](pair.first);
    return pair;
}

constexpr Id high_id_bit = Id{1} << 40U;

}  // namespace

TEST_CASE("clues of one age are remembered in one fixed order", "[awareness]") {
    using Clue = Stimulus<vec3>;
    void (*const demote[])(Clue&) = {
        [](Clue& clue) { clue.strength = 0.5f; },       [](Clue& clue) { clue.relays = 1; },
        [](Clue& clue) { clue.sense = Sense::report; }, [](Clue& clue) { clue.kind = 1; },
        [](Clue& clue) { clue.source += high_id_bit; }, [](Clue& clue) { clue.source += 1; },
        [](Clue& clue) { clue.position.x = 1; },        [](Clue& clue) { clue.position.y = 1; },
        [](Clue& clue) { clue.position.z = 1; },        [](Clue& clue) { clue.velocity.x = 1; },
        [](Clue& clue) { clue.velocity.y = 1; },        [](Clue& clue) { clue.velocity.z = 1; }};
    AwarenessProfile profile;
    profile.switch_seconds = 0;
    const auto memory_after = [&](const Clue& one, const Clue& another) {
        const Memory<vec3> memory =
            apply(apply(Awareness<vec3>{}, profile, one).state, profile, another).state.memory;
        return to_text(memory);
    };
    for (std::size_t row = 0; row < std::size(demote); ++row) {
        CAPTURE(row);
        const auto [first, second] = parted_at(row, Clue{Sense::hearing, {0, 0, 0}, 7}, demote);
        CHECK(memory_after(first, second) == memory_after(first, first));
        CHECK(memory_after(second, first) == memory_after(first, first));
    }
}

TEST_CASE("leads of one age are chosen in one fixed order", "[awareness]") {
    using Known = Awareness<vec3>;
    void (*const demote[])(Known&) = {[](Known& known) { known.pursuit.failed = true; },
                                      [](Known& known) { known.memory.strength = 0.5f; },
                                      [](Known& known) { known.memory.target += high_id_bit; },
                                      [](Known& known) { known.memory.target += 1; },
                                      [](Known& known) { known.memory.position.x = 1; },
                                      [](Known& known) { known.memory.position.y = 1; },
                                      [](Known& known) { known.memory.position.z = 1; },
                                      [](Known& known) { known.alert = Alert::searching; },
                                      [](Known& known) { known.threat.seen = true; },
                                      [](Known& known) { known.memory.kind = 1; }};
    AwarenessProfile profile;
    profile.switch_seconds = 0;
    const auto choice = [&](const Known& one, const Known& another) {
        return to_text(choose_lead(std::array{one, another}, profile, vec3(0), no_id));
    };
    const Known start = apply(Known{}, profile, Stimulus<vec3>{Sense::sight, {0, 0, 0}, 7}).state;
    for (std::size_t row = 0; row < std::size(demote); ++row) {
        CAPTURE(row);
        const auto [first, second] = parted_at(row, start, demote);
        CHECK(choice(first, second) == to_text(lead_of(first)));
        CHECK(choice(second, first) == to_text(lead_of(first)));
    }
    Known moving = start;  // no row tells them apart, so the earlier in the list comes first
    moving.memory.velocity.x = 1;
    CHECK(choice(moving, start) == to_text(lead_of(moving)));
}

TEST_CASE("of two detected targets as near, the lower id is chosen, however hard each hit him",
          "[awareness]") {
    const auto hurt_by = [](Id id, vec2 place, float strength) {
        return apply(Awareness<vec2>{}, {}, Stimulus<vec2>{Sense::damage, place, id, strength}).state;
    };
    CHECK(choose_lead(std::array{hurt_by(2, {0, 5}, 9), hurt_by(1, {5, 0}, 1)}, {}, vec2(0), no_id).target ==
          1);
}
