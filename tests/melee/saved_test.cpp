#include "support/fighter.hpp"

#include <wary/save.hpp>

TEST_CASE("a loaded guard keeps his facing, his progress and his timeout", "[melee][save]") {
    Melee<vec2> melee;
    melee.phase = Phase::back_off;
    melee.cause = Cause::too_close;
    melee.anchor = {1, 2};
    melee.has_anchor = true;
    melee.facing = {3, 4};
    melee.progress = Progress::unreachable;
    Melee<vec2> loaded;
    REQUIRE_FALSE(load(loaded, save(melee)));
    CHECK(loaded == melee);

    SlotClaim claim;
    REQUIRE_FALSE(load(claim, save(SlotClaim{true, false, 7, 1, 5})));
    CHECK(claim == SlotClaim{true, false, 7, 1, 5});
}

TEST_CASE("a guard of format 1 gets the progress that his move shows", "[melee][save]") {
    const auto lifted = [](Phase phase, Travel travel, std::uint32_t search_point) {
        Melee<vec2> melee;
        melee.phase = phase;
        melee.travel = travel;
        melee.search_point = search_point;
        // Format 1's payload is the first 81 bytes of today's.
        const std::vector<std::uint8_t> bytes = save(melee);
        REQUIRE_FALSE(
            load(melee, detail::seal(detail::save_type<decltype(melee)>, 1, {bytes.data() + 12, 81})));
        return progress_of(melee);
    };
    CHECK(lifted(Phase::investigate, Travel::pausing, 0) == Progress::on_the_way);
    CHECK(lifted(Phase::investigate, Travel::done, 0) == Progress::finished);
    CHECK(lifted(Phase::search, Travel::stuck, 1) == Progress::finished);
    CHECK(lifted(Phase::chase, Travel::stuck, 0) == Progress::unreachable);
    CHECK(lifted(Phase::chase, Travel::done, 0) == Progress::on_the_way);
    CHECK(lifted(Phase::patrol, Travel::stuck, 0) == Progress::none);
}
