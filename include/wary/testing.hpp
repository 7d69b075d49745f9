#pragma once

// The test kit. It works with any test framework, and is not meant for a game's frame: it allocates.

#include <wary/testing/safety.hpp>
#include <wary/testing/trial.hpp>
#include <wary/testing/values.hpp>
