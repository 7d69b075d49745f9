#pragma once

// Everything that never allocates: core.hpp, sight.hpp, hearing.hpp, awareness.hpp, melee.hpp and guard.hpp.
// Crowds, saves, tuning as data, the test kit and the adapters have headers of their own.

#include <wary/guard.hpp>
