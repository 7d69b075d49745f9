#include "support/story.hpp"

TEST_CASE("a countdown goes on as it was while a ray is out", "[awareness]") {
    Watcher guard;
    guard.watch(1);
    CHECK_FALSE(detail::is_finite(time_to(Alert::unaware, guard.state, guard.profile, {Verdict::pending})));
    guard.wait(2);
    CHECK_THAT(time_to(Alert::unaware, guard.state, guard.profile, {Verdict::pending}), about(10.5 - 2));
}
