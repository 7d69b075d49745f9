// Apart from the test, and built without the sanitizer: oneTBB's templates synchronise through its
// library, where the sanitizer cannot follow.

#include "tbb_jobs.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

void run_on_tbb(std::size_t count, void (*work)(std::size_t begin, std::size_t end)) {
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 4);
    static tbb::task_arena arena(4);
    arena.execute([&] {
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count),
                          [work](const auto& range) { work(range.begin(), range.end()); });
    });
}
