#include "support/heist.hpp"

namespace {

template <class Jobs>
std::uint64_t hash_of_heist(Jobs&& jobs) {
    Heist heist;
    Hash hash;
    while (heist.frame < 6000) {
        hash.add(heist.step(jobs));
        if (heist.frame % 500 != 0) continue;
        for (const Bytes& bytes : heist.save_all()) hash.add_all(bytes);
    }
    CHECK(heist.phases_seen == 0x1FFFU);
    CHECK((heist.has_discovered && heist.has_abandoned));
    return hash.value;
}

}  // namespace

// The hash changes with any rule, and with the ray schedule. It must then change alike on every platform.
TEST_CASE("a long scene gives the same bits everywhere, however it is split into jobs",
          "[whole][same-bits]") {
    const std::uint64_t golden = 0x863BD32642AD9C95U;
    CHECK(hash_of_heist(OneThread{}) == golden);
    CHECK(hash_of_heist(ShuffledJobs{}) == golden);
}

TEST_CASE("a copy is a snapshot: rewinding and replaying gives the same events", "[whole]") {
    Random random(8);
    Heist heist;
    while (heist.frame < 2000) {
        const Heist snapshot = heist;
        std::vector<std::uint64_t> first(1 + random.below(120));
        for (std::uint64_t& hash : first) hash = heist.step();
        heist = snapshot;
        for (const std::uint64_t hash : first) REQUIRE(heist.step() == hash);
    }
}

TEST_CASE("a run that is saved and loaded at every frame goes on bit for bit", "[whole]") {
    Heist straight;
    Heist interrupted;
    while (straight.frame < 3000) {
        CAPTURE(straight.frame);
        if (straight.frame < 1500 || straight.frame % 97 == 0) interrupted = interrupted.reloaded();
        REQUIRE(interrupted.step() == straight.step());
        if (straight.frame % 10 == 0) REQUIRE((interrupted.save_all() == straight.save_all()));
    }
    CHECK((straight.phases_seen & 1U << static_cast<unsigned>(Phase::equip)) != 0);
}
