#include "support/test.hpp"

#include "support/guard_brain.hpp"

namespace {

template <class Brain>
void face_the_adversary(std::uint32_t histories) {
    for (const auto profile_in :
         {&adversary::plain_guard, +[](float metre) { return GuardProfile::recommended(metre); }}) {
        for (std::uint32_t seed = 0; seed < histories; ++seed) {
            const std::string broken = adversary::play_history<Brain>(seed, profile_in);
            CAPTURE(seed, broken);
            CHECK(broken.empty());
        }
    }
}

}  // namespace

TEMPLATE_TEST_CASE("no history fools a guard", "[guard]", adversary::GuardBrain, adversary::PartsBrain) {
    face_the_adversary<TestType>(40);
}

// It makes 100,000 histories in all, and takes some minutes in a release build.
TEMPLATE_TEST_CASE("no history of very many fools a guard", "[.adversary]", adversary::GuardBrain,
                   adversary::PartsBrain) {
    face_the_adversary<TestType>(25000);
}
