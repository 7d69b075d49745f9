#pragma once

#include <cstddef>

/// Covers 0..count with ranges, on four threads.
void run_on_tbb(std::size_t count, void (*work)(std::size_t begin, std::size_t end));
